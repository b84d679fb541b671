package dev.docket.classic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleGameTest {
  /** Draws 0000/1010/1100/0000, which (1,1), (2,1) and (2,2) solve. */
  private static final String DRAW = "s\n4 4\n4\nf\n";

  private static final String WIN = "1 1\n2 1\n2 2\n";
  private static final String WON_IN_THREE = "para dormir apos 3 tapinha(s)!";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void reproducesTheAssignmentsGameByteForByte(String lineEnd) throws IOException {
    String keys = (DRAW + "3 1\n3 3\n4 2\n4 3\n4 4\n").replace("\n", lineEnd);

    try (InputStream transcript = getClass().getResourceAsStream("game-transcript.txt")) {
      assertThat(play(keys, true)).isEqualTo(new String(transcript.readAllBytes(), UTF_8));
    }
  }

  @Test
  void withoutEchoTheKeysAreLeftToTheTerminal() {
    assertThat(play(DRAW + WIN, false)).contains(">>> Digite a dimensao").contains(WON_IN_THREE);
  }

  @Test
  void helpMarksAShortestSolution() {
    assertThat(play(DRAW + "a\n" + WIN))
        .contains(
            "Uma solucao minima tem 3 tapinha(s)",
            "   1 |  T  |     |     |     |\n",
            "   2 |  T  |  T  |     |     |\n",
            WON_IN_THREE);
  }

  @Test
  void helpSaysWhenThereIsNoSolution() throws IOException {
    Path file = file("4 4\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n");

    assertThat(play("l\n" + file + "\na\nd\n")).contains("Este turtledorm nao tem solucao.");
  }

  @Test
  void givingUpListsTheTapsInOrder() {
    assertThat(play(DRAW + "3 1\n9 9\n1 2\n3 1\nD\n"))
        .endsWith("apos 3 tapinha(s):\n    3 1\n    1 2\n    3 1\nMelhor sorte na proxima vez!\n");
  }

  @Test
  void badAnswersAreExplainedAskedAgainAndNotCounted() {
    String opening = "x\ns\n0 4\n129 1\n4\n4 4\nquatro\n99999999999\n4\nz\nf\n";

    assertThat(play(opening + "\n5 1\n0 0\n1\n1 1 1\n4294967297 1\n" + WIN))
        .contains("Opcao invalida", "Dimensao invalida", "Semente invalida", "Nivel invalido")
        .contains("Posicao [5][1] fora do turtledorm", WON_IN_THREE);
  }

  @Test
  void theInputMayEndAtAnyQuestion() throws IOException {
    String keys = "l\n\n" + DRAW + "g\n" + file("mine") + "\nn\n";
    for (int end = 0; end >= 0; end = keys.indexOf('\n', end + 1)) {
      assertThat(play(keys.substring(0, end))).endsWith("\nFim da entrada. Ate a proxima!\n");
    }
  }

  @Test
  void aBoardThatStartsDarkIsAlreadyWon() throws IOException {
    assertThat(play("l\n" + file("1 2\n0 0\n") + "\n"))
        .contains("apos 0 tapinha(s)!", "Todos ja estao dormindo")
        .doesNotContain("(d)esistir");
  }

  @Test
  void aSavedBoardLoadsBack() {
    Path file = folder.resolve("jogo.txt");
    play(DRAW + "1 1\ng\n" + file + "\nd\n");

    assertThat(file).hasContent("4 4\n1 1 0 0\n0 0 1 0\n1 1 0 0\n0 0 0 0\n");
    assertThat(play("l\n" + file + "\n2 1\n2 2\n")).contains("para dormir apos 2 tapinha(s)!");
  }

  @Test
  void aTildeStandsForTheHomeFolder() throws IOException {
    Path name = file("1 1\n1\n").getFileName();
    String home = System.setProperty("user.home", folder.toString());
    try {
      assertThat(play("l\n~/" + name + "\n1 1\n")).contains("para dormir apos 1 tapinha(s)!");
    } finally {
      System.setProperty("user.home", home);
    }
  }

  @Test
  void savingAsksBeforeItReplacesAFile() throws IOException {
    String mine = "a shopping list, longer than any 4x4 board that could be saved over it";
    Path file = file(mine);

    assertThat(play(DRAW + "g\n" + file + "\ntalvez\nn\n"))
        .contains("ja existe. Substituir?", "Resposta invalida", "Nada foi gravado.");
    assertThat(file).hasContent(mine);

    play(DRAW + "g\n" + file + "\ns\n");
    assertThat(file).hasContent("4 4\n0 0 0 0\n1 0 1 0\n1 1 0 0\n0 0 0 0\n");
  }

  @Test
  void aFileThatCannotBeUsedIsExplainedAndAnotherIsAskedFor() throws IOException {
    Path missing = folder.resolve("no/such.txt");
    Path ragged = file("2 2\n1 0\n1\n");
    Path wide = file("1 129\n" + "1 ".repeat(129));
    String loading = "l\n%s\n%s\n%s\n%s\na\0b\n\n".formatted(missing, folder, ragged, wide);

    assertThat(play(loading + DRAW + "g\n" + missing + "\n\n" + WIN))
        .contains("o arquivo nao existe", "nome de uma pasta", "linha 3: ", "ate 128 linhas")
        .contains("nao serve como nome", "a pasta nao existe", WON_IN_THREE);
  }

  @Test
  void theLargestBoardKeepsItsColumnsInLine() {
    assertThat(play("s\n128 128\n1\nf\n")).contains("   99   100 ", "  128  \n", "\n 128 |");
  }

  private Path file(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "board", ".txt"), text);
  }

  private static String play(String keys) {
    return play(keys, true);
  }

  private static String play(String keys, boolean echo) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      ConsoleGame.play(new ByteArrayInputStream(keys.getBytes(UTF_8)), out, echo);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(UTF_8);
  }
}
