package dev.docket.input;

import static dev.docket.messages.Bundles.INPUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Block;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.input.shape.TitleLines;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a source around the files hears of each. */
class FileListenerTest {
  private static final String ONE = "id;height;weight\na;1,6;60\n";

  private final List<String> heard = new ArrayList<>();
  private Desk desk;
  private String known = "";

  @BeforeEach
  void open(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  @Test
  void titleLinesComeBeforeTheFilesBlocks() throws IOException {
    desk.write("in/a.csv", "e-SUS\n\nGerado em;;30/10/2026;às;19:00\n" + ONE);
    listen();
    assertThat(heard)
        .containsExactly("start a.csv {Gerado em=30/10/2026}", "block", "end a.csv read");
  }

  @ParameterizedTest
  @CsvSource({
    "azul.csv,true",
    "a*.csv,true",
    "teams/*.csv,true",
    "in/teams/*.csv,true",
    "in/teams,true",
    "**/azul.csv,true",
    "in/*.csv,false",
    "verde*,false"
  })
  void aRosterIsNamedByItsPathOrItsName(String glob, boolean matches) throws IOException {
    desk.write("in/teams/azul.csv", ONE).rosters(glob);
    listen();
    assertThat(heard.get(0).endsWith(" roster")).isEqualTo(matches);
  }

  @Test
  void aFileCanBePassedOverByItsDigest() throws IOException {
    desk.write("in/new.csv", ONE + "b;1,7;61\n").write("in/old.csv", ONE);
    known = DigestUtils.sha256Hex(ONE);
    listen();
    assertThat(heard)
        .containsExactly("start new.csv {}", "block", "end new.csv read", "end old.csv skipped");
  }

  @Test
  void theFingerprintFollowsTheSettingsAndNotTheInputs() {
    String first = desk.settings("in").fingerprint("2.0.0");
    assertThat(desk.settings("elsewhere").fingerprint("2.0.0")).isEqualTo(first);
    assertThat(desk.set("dateOrder", "mdy").settings("in").fingerprint("2.0.0"))
        .isNotEqualTo(first);
  }

  private void listen() throws IOException {
    try (FileSource source = desk.source("in")) {
      source.read(new Listener());
    }
  }

  private final class Listener implements FileListener {
    @Override
    public Optional<Message> reasonToSkip(String file, Supplier<String> sha256) {
      return Optional.of(INPUT.get("empty-file")).filter(why -> sha256.get().equals(known));
    }

    @Override
    public void startOf(String file, TitleLines titles, boolean roster) {
      heard.add("start " + file + " " + titles.byLabel() + (roster ? " roster" : ""));
    }

    @Override
    public void block(Block block) {
      heard.add("block");
    }

    @Override
    public void endOf(SourceFile file) {
      heard.add("end " + file.name() + " " + file.status().word());
    }
  }

  @Test
  void aNewVersionHasAnotherFingerprint() {
    assertThat(desk.settings("in").fingerprint("2.0.1"))
        .isNotEqualTo(desk.settings("in").fingerprint("2.0.0"));
  }
}
