package dev.docket.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** The run folder of the whole program, run over a test's own text. */
public record Reports(Path folder, Invocation printed) {
  /** Checks one file, named {@code name}, that holds {@code text}. */
  public static Reports of(Path scratch, String name, String text, Object... flags)
      throws IOException {
    Path input = Invocation.write(scratch.resolve("in").resolve(name), text);
    return run(scratch, Stream.concat(Stream.of("check", input), Stream.of(flags)).toArray());
  }

  /** Runs a command that must publish a run, whatever it rejects. */
  public static Reports run(Path scratch, Object... command) throws IOException {
    Path output = Files.createTempDirectory(scratch, "out");
    Invocation printed =
        Invocation.run(Stream.concat(Stream.of(command), Stream.of("--output", output)).toArray());
    assertThat(printed.status()).as(printed.err()).isBetween(0, 1);
    return new Reports(output.resolve("latest"), printed);
  }

  public Path html() {
    return folder.resolve("report.html");
  }

  public Document page() throws IOException {
    return Jsoup.parse(html().toFile());
  }

  /** Returns the text of each row of each sheet, by the sheet's name. */
  public Map<String, List<List<String>>> workbook() throws IOException {
    Map<String, List<List<String>>> sheets = new LinkedHashMap<>();
    try (ReadableWorkbook book = new ReadableWorkbook(folder.resolve("report.xlsx").toFile())) {
      for (Sheet sheet : book.getSheets().toList()) {
        sheets.put(
            sheet.getName(),
            sheet.read().stream()
                .map(row -> row.stream().map(cell -> cell == null ? "" : cell.getText()).toList())
                .toList());
      }
    }
    return sheets;
  }
}
