package dev.docket.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.docket.core.Decimal;
import dev.docket.core.SetupException;
import dev.docket.core.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Folders, globs, standard input and compressed files. */
class FilesTest {
  private static final String ONE = "id,height,weight\na,1.6,60\n";

  private Path folder;
  private Desk desk;

  @BeforeEach
  void open(@TempDir Path temporary) {
    folder = temporary;
    desk = new Desk(folder);
  }

  static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  @Test
  void whatIsNoCaseFileIsSkippedAndListedUnlessHidden() {
    for (String name :
        List.of("b.CSV", "a/z.csv", "~$b.xlsx", ".DS_Store", ".git/x.csv", "out/x.csv")) {
      desk.write("in/" + name, ONE);
    }
    desk.write("in/notes.pdf", "%PDF").write("in/notes.txt", "Call Ana.").ignore("in/out");
    desk.write("in/run/summary.json", "{}").write("in/run/rejected.csv", "file,line");
    assertThat(desk.read("in").statuses())
        .containsExactly(
            "a/z.csv read",
            "b.CSV read",
            "notes.pdf skipped skip-kind",
            "notes.txt skipped no-cases",
            "out skipped skip-own",
            "run skipped skip-own",
            "~$b.xlsx skipped skip-lock");
  }

  @Test
  void aRunFolderThatIsNamedStandsForItsVerdictsOnce() {
    desk.write("run/summary.json", "{}").write("run/rejected.csv", "file,line");
    desk.write("run/puzzle.csv", "board\n10/01").write("run/puzzle.jsonl", "{\"board\":\"10/01\"}");
    desk.write("run/puzzle.json", "[{\"board\":\"10/01\"}]")
        .write("run/groups/a/puzzle.csv", "board\n10/01");
    Seen seen = desk.read("run");
    assertThat(seen.records).containsExactly("2  10/01");
    assertThat(seen.files).noneMatch(file -> file.status().isFault());
  }

  @Test
  void aBadFileDoesNotStopTheNext() throws IOException {
    desk.write("a.csv", "").write("b.xls", "<html><table><tr><td>1").write("d.csv", ONE);
    Files.createSymbolicLink(folder.resolve("c.csv"), folder.resolve("gone"));
    assertThat(desk.read(".", "e.csv", "*.tsv").statuses())
        .containsExactly(
            "a.csv refused empty-file",
            "b.xls refused markup-file",
            "c.csv refused unreadable",
            "d.csv read",
            "e.csv refused no-such-input",
            "*.tsv refused no-match");
  }

  @ParameterizedTest
  @ValueSource(strings = {"in", "in/*", "in/*/*.csv", "in/**/*.csv"})
  void aDanglingLinkIsAFaultWhateverItsName(String input) throws IOException {
    desk.write("in/centro/a.csv", ONE);
    Files.createSymbolicLink(folder.resolve("in/UBS Sta. Rita"), folder.resolve("unmounted"));
    assertThat(desk.read(input).statuses())
        .containsExactly("UBS Sta. Rita refused unreadable", "centro/a.csv read");
  }

  @Test
  void aDanglingLinkThatAGlobCouldNotHaveEnteredIsNoFault() throws IOException {
    desk.write("in/ubs-1/a.csv", ONE);
    Files.createSymbolicLink(folder.resolve("in/old"), folder.resolve("unmounted"));
    assertThat(desk.read("in/ubs-*/*.csv").statuses()).containsExactly("ubs-1/a.csv read");
  }

  @Test
  void onWindowsAGlobTakesBackslashes() throws IOException {
    try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows())) {
      Desk there = new Desk(windows.getPath("C:\\clinic"));
      there.write("in\\2026\\a.csv", ONE).write("in\\2026\\b.tsv", ONE);
      for (String glob : List.of("in\\*\\*.csv", "in\\**\\*.csv", "C:\\clinic\\in\\20??\\a.csv")) {
        assertThat(there.read(glob).statuses()).as(glob).containsExactly("2026/a.csv read");
      }
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theCopyOfStandardInputHasNoNameThatAKillCouldLeaveBehind() throws IOException {
    String marked = ONE + "b".repeat(4321) + ",1.6,60\n";
    try (FileSource source = desk.stdin(marked).source("-")) {
      assertThat(Seen.from(source).cases).hasSize(2);
      Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
      try (DirectoryStream<Path> copies = Files.newDirectoryStream(temporary, "docket-input*")) {
        assertThat(copies).noneMatch(copy -> copy.toFile().length() == marked.length());
      }
    }
  }

  @Test
  void aFileIsReadOnceHoweverItIsReached() throws IOException {
    desk.write("in/a.csv", ONE);
    Files.createSymbolicLink(folder.resolve("in/loop"), folder.resolve("in"));
    assertThat(desk.read("in", "in/a.csv", "**/*.csv").statuses()).containsExactly("a.csv read");
  }

  @Test
  void namesakesAreToldApart() {
    desk.write("x/a.csv", ONE).write("y/a.csv", ONE);
    assertThat(desk.read("x", "y").statuses()).containsExactly("x/a.csv read", "y/a.csv read");
  }

  @Test
  void standardInputCanBeReadTwice() throws IOException {
    try (FileSource source = desk.stdin(ONE).source("-")) {
      assertThat(Seen.from(source).records).containsExactly("2 a 1.6 60");
      assertThat(Seen.from(source).statuses()).containsExactly("stdin read");
    }
  }

  @Test
  void aFileThatChangesBetweenReadingsIsIncomplete() throws IOException {
    try (FileSource source = desk.write("f.csv", ONE).source("f.csv")) {
      assertThat(Seen.from(source).statuses()).containsExactly("f.csv read");
      desk.write("f.csv", ONE.replace("60", "61"));
      assertThat(Seen.from(source).statuses()).containsExactly("f.csv incomplete changed");
    }
  }

  @Test
  void everyMemberOfACompressedFileIsRead() throws IOException {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    joined.write(gzip(ONE.getBytes(UTF_8)));
    joined.write(gzip("b,1.7,61\n".getBytes(UTF_8)));
    Seen seen = desk.write("v.csv.gz", joined.toByteArray()).read(".");
    assertThat(seen.records).containsExactly("2 a 1.6 60", "3 b 1.7 61");
    assertThat(seen.file().detected()).containsEntry("compression", "gzip");
  }

  @Test
  void aCutOffCompressedFileGivesOnlyWholeRecords() throws IOException {
    StringBuilder text = new StringBuilder(ONE);
    for (int i = 0; i < 2000; i++) {
      text.append(i * 7919).append(",1.6,61.25\n");
    }
    byte[] packed = gzip(text.toString().getBytes(UTF_8));
    for (int cut = packed.length / 2; cut < packed.length; cut += 499) {
      Seen seen = desk.write("v.csv.gz", Arrays.copyOf(packed, cut)).readIn(1 << 17, ".");
      assertThat(seen.statuses()).containsExactly("v.csv.gz incomplete gzip-damaged");
      assertThat(seen.records.subList(1, seen.records.size()))
          .hasSizeGreaterThan(500)
          .allMatch(record -> record.endsWith(" 1.6 61.25"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "encoding,utf-9",
    "separator,ab",
    "headerLine,0",
    "dateOrder,ymd",
    "gridSize,4",
    "gridSize,2001x4",
    "decimalMark,;",
    "inputFormat,xml"
  })
  void aWrongOverrideIsRefusedBeforeAnythingIsRead(String key, String value) {
    assertThatThrownBy(() -> desk.set(key, value).source("."))
        .isInstanceOf(SetupException.class)
        .hasMessageContainingAll(key, value);
  }

  @Test
  void aJobsTableIsReadAsACaseFileIs() {
    desk.write(
        "t.csv",
        "Tabela\r\nclasse;mín\r\n\r\nbaixo;12,5\r\n".getBytes(StandardCharsets.ISO_8859_1));
    Table table = Tables.load(folder.resolve("t.csv"), "t.csv");
    assertThat(table.header()).containsExactly("classe", "mín");
    assertThat(table.rows().get(0).cells().get(1).number()).isEqualTo(Decimal.parse("12.5"));

    desk.write("t.csv", "class,min\nlow,12,5\n");
    assertThatThrownBy(() -> Tables.load(folder.resolve("t.csv"), "t.csv"))
        .hasMessageContaining("t.csv:2: the line has 3 fields");
  }
}
