package dev.docket.job;

import static dev.docket.messages.Bundles.INPUT;
import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Carried;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.SetupException;
import dev.docket.grid.Grid;
import dev.docket.input.InputSettings;
import dev.docket.input.Overrides;
import dev.docket.input.csv.CsvReader;
import dev.docket.input.files.InputFiles;
import dev.docket.input.value.GridSize;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.IllegalCharsetNameException;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;

/** Turns the keys that say how files are read into the settings of {@code input}. */
public record ReadingKeys(Settings settings) {
  /**
   * Returns how to read some paths.
   *
   * @param own the job's own files and folders, which are never read as cases
   */
  InputSettings of(
      Setting paths,
      Optional<String> evaluator,
      Carried carried,
      List<Path> own,
      InputStream stdin,
      IOSupplier<List<Path>> edited) {
    paths.requirePlainPaths();
    InputFiles.Search search =
        new InputFiles.Search(
            paths.base(),
            settings.has(JobKeys.TEAMS) ? paths.distinct() : paths.some(),
            own,
            settings.has(JobKeys.GENERATE) ? evaluator : Optional.empty(),
            stdin,
            settings.find(JobKeys.TEAMS),
            edited);
    return new InputSettings(
        search,
        evaluator,
        settings.get(JobKeys.COLUMNS),
        carried,
        overrides(),
        settings.has(JobKeys.OUTPUT) || settings.has(JobKeys.HISTORY),
        settings.get(JobKeys.MISSING),
        settings.find(JobKeys.TIME_ZONE),
        settings.get(JobKeys.WHERE),
        settings.get(JobKeys.ROSTERS));
  }

  /** Returns what the job says in place of detection. */
  public Overrides overrides() {
    Map<String, String> options = new HashMap<>();
    settings
        .get(JobKeys.OPTIONS)
        .forEach((name, given) -> options.put(name, String.join(" ", given.texts())));
    return new Overrides(
        settings.find(JobKeys.INPUT_FORMAT).orElse(null),
        settings.find(JobKeys.ENCODING).orElse(null),
        settings.find(JobKeys.SEPARATOR).orElse(null),
        settings.find(JobKeys.HEADER_LINE).orElse(null),
        settings.find(JobKeys.SHEET).orElse(null),
        settings.find(JobKeys.DATE_ORDER).orElse(null),
        settings.find(JobKeys.DECIMAL_MARK).orElse(null),
        settings.find(JobKeys.GRID_SIZE).orElse(null),
        options);
  }

  static Charset encoding(Setting given) {
    try {
      return Charset.forName(given.text().equalsIgnoreCase("latin-1") ? "latin1" : given.text());
    } catch (IllegalCharsetNameException | UnsupportedCharsetException e) {
      throw wrong(given, INPUT.get("want-encoding"));
    }
  }

  static char separator(Setting given) {
    String typed = given.text();
    if (typed.equalsIgnoreCase("tab") || typed.equals("\\t")) {
      return '\t';
    } else if (typed.length() != 1 || !CsvReader.canSeparate(typed.charAt(0))) {
      throw wrong(given, INPUT.get("want-separator"));
    }
    return typed.charAt(0);
  }

  static char decimalMark(Setting given) {
    if (!given.text().matches("[.,]")) {
      throw wrong(given, INPUT.get("want-mark"));
    }
    return given.text().charAt(0);
  }

  static GridSize gridSize(Setting given) {
    Matcher sides =
        Pattern.compile("([1-9]\\d{0,3}) ?[xX×] ?([1-9]\\d{0,3})").matcher(given.text());
    if (sides.matches()) {
      int rows = Integer.parseInt(sides.group(1));
      int columns = Integer.parseInt(sides.group(2));
      if (Math.max(rows, columns) <= Grid.MAX_SIDE) {
        return new GridSize(rows, columns);
      }
    }
    throw wrong(given, INPUT.get("want-size", (long) Grid.MAX_SIDE));
  }

  private static SetupException wrong(Setting given, Message wanted) {
    return given.wrong(JOB.get("unknown-value", Messages.excerpt(given.text()), wanted));
  }
}
