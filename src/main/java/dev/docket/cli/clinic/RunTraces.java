package dev.docket.cli.clinic;

import dev.docket.weightgain.history.Forgotten;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The run folders that name a forgotten patient, going by their CSV files. */
final class RunTraces {
  private static final String VERDICTS = "weight-gain.csv";
  private static final List<String> SEARCHED = List.of("follow-up.csv", "rejected.csv", VERDICTS);
  private static final CSVFormat FORMAT = CSVFormat.DEFAULT.builder().setHeader().get();

  /** The apostrophe that keeps a spreadsheet from running a cell. */
  private static final Pattern GUARD = Pattern.compile("^'(?=[=+\\-@])");

  private enum Answer {
    YES,
    NO,
    CANNOT_TELL
  }

  private final Forgotten patient;
  private final List<Path> naming = new ArrayList<>();
  private final List<Path> unsearched = new ArrayList<>();

  /** Searches every folder in a job's output, the hidden draft of a killed run included. */
  RunTraces(Forgotten patient, Path output) throws IOException {
    this.patient = patient;
    try (Stream<Path> children = Files.list(output)) {
      children
          .filter(child -> Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS))
          .map(Path::normalize)
          .sorted()
          .forEach(this::searchFolder);
    }
  }

  List<Path> naming() {
    return naming;
  }

  /** Returns the folders whose page or workbook may name her though no CSV file shows it. */
  List<Path> unsearched() {
    return unsearched;
  }

  private void searchFolder(Path folder) {
    boolean sure = true;
    for (String name : SEARCHED) {
      Answer answer = search(folder.resolve(name));
      if (answer == Answer.YES) {
        naming.add(folder);
        return;
      }
      sure &= answer == Answer.NO || !name.equals(VERDICTS);
    }
    if (!sure) {
      unsearched.add(folder);
    }
  }

  private Answer search(Path file) {
    try (Reader text = Files.newBufferedReader(file);
        CSVParser rows = FORMAT.parse(text)) {
      for (CSVRecord row : rows) {
        Map<String, String> cells = row.toMap();
        cells.replaceAll((column, cell) -> GUARD.matcher(cell).replaceFirst(""));
        if (patient.isIn(cells)) {
          return Answer.YES;
        }
      }
      return patient.showsIn(rows.getHeaderNames()) ? Answer.NO : Answer.CANNOT_TELL;
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      return Answer.CANNOT_TELL; // Missing, cut off, or not a file that docket wrote.
    }
  }
}
