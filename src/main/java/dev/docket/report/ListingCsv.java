package dev.docket.report;

import dev.docket.core.Column;
import dev.docket.core.Listing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/** Writes a {@link Listing} as {@code NAME.csv}. */
public final class ListingCsv {
  private ListingCsv() {}

  public static void write(Listing listing, Path folder) throws IOException {
    List<Column> columns = listing.columns();
    try (OutputStream file = OutputFile.create(folder.resolve(listing.name() + ".csv"))) {
      ByteRows rows = new ByteRows();
      CsvCells.header(rows, columns);
      rows.writeTo(file);
      listing.forEach(
          row -> {
            for (int i = 0; i < columns.size(); i++) {
              Object value = row.cell(i);
              if (value != null) {
                CsvCells.cell(rows, columns.get(i).type(), value);
              }
              rows.write(i + 1 < columns.size() ? ',' : '\n');
            }
            Uncheck.run(() -> rows.writeTo(file));
          });
    }
  }
}
