package dev.docket.input;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.IoFaults;
import dev.docket.core.SetupException;
import dev.docket.core.Table;
import dev.docket.input.csv.CsvReader;
import dev.docket.input.files.TextWindow;
import dev.docket.input.table.OptionTable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads the tables that jobs give as options. */
public final class Tables {
  private Tables() {}

  /**
   * Reads a small CSV file in any of the encodings, separators and decimal marks of a case file.
   *
   * @param name the path as the job gave it, for messages
   * @throws SetupException if it cannot be read, or is no table
   */
  public static Table load(Path file, String name) {
    try (InputStream in = Files.newInputStream(file)) {
      TextWindow window = new TextWindow(in, Files.size(file), null);
      return OptionTable.read(new CsvReader(window, null), name);
    } catch (IOException e) {
      throw new SetupException(INPUT.get("table-unreadable", name, IoFaults.explain(e)));
    }
  }
}
