package dev.docket.cli;

import dev.docket.input.files.FileContent;
import dev.docket.input.rows.Row;
import dev.docket.input.xlsx.SheetReader;
import dev.docket.input.xlsx.Workbook;
import dev.docket.input.xlsx.WorkbookException;
import dev.docket.job.folder.RunStore;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The run folders that name an erased patient, going by their CSV files, and the files that could
 * not be searched for her.
 */
final class RunTraces {
  private static final CSVFormat FORMAT = CSVFormat.DEFAULT.builder().setHeader().get();

  /** The CSV files of a run, or of a review, that may name patients. */
  private static final Set<String> SEARCHED =
      Set.of("weight-gain.csv", "follow-up.csv", "rejected.csv", "visits.csv", "pregnancies.csv");

  /**
   * If one of these is in a folder, the folder's other reports name nobody whom its CSVs do not.
   */
  private static final Set<String> VERDICTS = Set.of("weight-gain.csv", "visits.csv");

  private static final Pattern REPORT =
      Pattern.compile("(report|worksheet)\\.(html|xlsx)|[a-z-]+\\.jsonl?");
  private static final Pattern NAMES_NOBODY =
      Pattern.compile("summary\\.json|indicators\\.csv|\\.docket.*|\\.DS_Store|Thumbs\\.db");

  /** The apostrophe that keeps a spreadsheet from running a cell. */
  private static final Pattern GUARD = Pattern.compile("^'(?=[=+\\-@])");

  private final ErasedPatient patient;
  private final List<Path> naming = new ArrayList<>();
  private final List<Path> unsearched = new ArrayList<>();

  /** Searches every folder in a job's output, the hidden draft of a killed run included. */
  RunTraces(ErasedPatient patient, Path output) {
    this.patient = patient;
    searchRunsIn(output.normalize());
  }

  List<Path> naming() {
    return naming;
  }

  /** Returns the files, in the other folders, that may name her though no CSV file shows it. */
  List<Path> unsearched() {
    return unsearched;
  }

  private void searchRunsIn(Path parent) {
    for (Path folder : children(parent, unsearched)) {
      if (!isFolder(folder)) {
        continue;
      }
      // A review keeps its own runs in a folder of the output.
      if (Files.exists(folder.resolve(RunStore.LATEST), LinkOption.NOFOLLOW_LINKS)) {
        searchRunsIn(folder);
        continue;
      }
      List<Path> doubtful = new ArrayList<>();
      if (names(folder, false, doubtful)) {
        naming.add(folder);
      } else {
        unsearched.addAll(doubtful);
      }
    }
  }

  /**
   * Tells whether a folder's files name her, and adds those that cannot tell to {@code doubtful}.
   *
   * @param covered whether CSV files above the folder stand for its reports, as for a group's
   */
  private boolean names(Path folder, boolean covered, List<Path> doubtful) {
    List<Path> files = children(folder, doubtful);
    boolean standsIn = covered || files.stream().anyMatch(file -> VERDICTS.contains(nameOf(file)));
    for (Path file : files) {
      String name = nameOf(file);
      if (isFolder(file)) {
        if (names(file, standsIn, doubtful)) {
          return true;
        }
      } else if (file.endsWith(Path.of("worksheets", nameOf(folder), name))) {
        if (copyNames(file, doubtful)) {
          return true;
        }
      } else if (SEARCHED.contains(name)) {
        if (csvNames(file, doubtful)) {
          return true;
        }
      } else if (!NAMES_NOBODY.matcher(name).matches()
          && !(standsIn && REPORT.matcher(name).matches())) {
        doubtful.add(file);
      }
    }
    return false;
  }

  /**
   * A run's copy of a team's worksheet holds an earlier night's list, which its CSV files do not.
   */
  private boolean copyNames(Path file, List<Path> doubtful) {
    try (Workbook copy = Workbook.open(new FileContent.OnDisk(file, false))) {
      for (Workbook.Sheet sheet : copy.sheets()) {
        try (SheetReader rows = copy.read(sheet)) {
          for (Row row; (row = rows.next()) != null; ) {
            if (Stream.of(row.cells()).anyMatch(text -> patient.isIn(text, ""))) {
              return true;
            }
          }
          if (rows.fault() != null) {
            doubtful.add(file);
          }
        }
      }
      return false;
    } catch (IOException | WorkbookException e) {
      doubtful.add(file);
      return false;
    }
  }

  private boolean csvNames(Path file, List<Path> doubtful) {
    try (Reader text = Files.newBufferedReader(file);
        CSVParser rows = FORMAT.parse(text)) {
      for (CSVRecord row : rows) {
        Map<String, String> cells = row.toMap();
        cells.replaceAll((column, cell) -> GUARD.matcher(cell).replaceFirst(""));
        if (patient.isIn(cells)) {
          return true;
        }
      }
      if (rows.getRecordNumber() > 0 && !patient.showsIn(rows.getHeaderNames())) {
        doubtful.add(file);
      }
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      doubtful.add(file); // Cut off, or not as docket wrote it.
    }
    return false;
  }

  static List<Path> children(Path folder, List<Path> doubtful) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      doubtful.add(folder);
      return List.of();
    }
  }

  private static boolean isFolder(Path path) {
    return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
  }

  private static String nameOf(Path file) {
    return file.getFileName().toString();
  }
}
