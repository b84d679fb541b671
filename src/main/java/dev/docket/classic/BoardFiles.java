package dev.docket.classic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.classic.Console.EndOfInput;
import dev.docket.core.IoFaults;
import dev.docket.core.Language;
import dev.docket.grid.Grid;
import dev.docket.lightsout.SavedBoard;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;

/** The game's dialogues for loading and saving a board. An empty file name leaves either one. */
record BoardFiles(Console console) {
  private static final String PROMPT = "Digite o nome do arquivo (ou so Enter para voltar): ";

  Optional<Grid> load() throws EndOfInput {
    for (String name = console.ask(PROMPT); !name.isEmpty(); name = console.ask(PROMPT)) {
      try (Reader text = new InputStreamReader(Files.newInputStream(fileAt(name)), UTF_8)) {
        Grid board = SavedBoard.read(text);
        if (Math.max(board.rows(), board.columns()) <= Opening.LONGEST_SIDE) {
          return Optional.of(board);
        }
        fail("ler", name, "o jogo aceita ate " + Opening.LONGEST_SIDE + " linhas e colunas");
      } catch (SavedBoard.Malformed e) {
        fail("ler", name, "linha " + e.line() + ": " + e.reason().in(Language.PT_BR));
      } catch (NoSuchFileException e) {
        fail("ler", name, "o arquivo nao existe");
      } catch (IOException e) {
        fail("ler", name, IoFaults.explain(e).in(Language.PT_BR));
      }
    }
    return Optional.empty();
  }

  void save(Grid board) throws EndOfInput {
    for (String name = console.ask(PROMPT); !name.isEmpty(); name = console.ask(PROMPT)) {
      try {
        Path file = fileAt(name);
        boolean exists = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
        if (exists && !mayReplace(name)) {
          break;
        }
        Files.writeString(
            file,
            SavedBoard.write(board),
            exists ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.CREATE_NEW);
        console.say("Turtledorm gravado em '" + Console.harmless(name) + "'.");
        return;
      } catch (NoSuchFileException e) {
        fail("gravar", name, "a pasta nao existe");
      } catch (IOException e) {
        fail("gravar", name, IoFaults.explain(e).in(Language.PT_BR));
      }
    }
    console.say("Nada foi gravado.");
  }

  private boolean mayReplace(String name) throws EndOfInput {
    Map<String, Boolean> answers =
        Map.of("s", true, "sim", true, "n", false, "nao", false, "não", false);
    return console.insist(
        "O arquivo '" + Console.harmless(name) + "' ja existe. Substituir? [s/n]: ",
        answer -> Optional.ofNullable(answers.get(answer)),
        "Resposta invalida: digite 's' para (s)im ou 'n' para (n)ao.");
  }

  private static Path fileAt(String name) throws IOException {
    Path file;
    try {
      // No shell stands between the player and the game to expand a tilde.
      file =
          name.startsWith("~/")
              ? Path.of(System.getProperty("user.home"), name.substring(2))
              : Path.of(name);
    } catch (InvalidPathException e) {
      throw new IOException("isso nao serve como nome de arquivo", e);
    }
    if (Files.isDirectory(file)) {
      throw new IOException("esse e o nome de uma pasta");
    }
    return file;
  }

  private void fail(String verb, String name, String why) {
    console.say(Console.harmless("Nao consegui " + verb + " '" + name + "': " + why + "."));
  }
}
