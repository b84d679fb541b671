package dev.docket.clinic.view;

import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A night's export of invented patients: one for each priority, and one who needs no call. */
final class SampleNight {
  static final String EXPORT =
      """
      id,name,unit,height_m,pre_weight_kg,lmp,visit_date,weight_kg
      fine,Ana,North,1.60,60,2026-05-01,2026-09-18,65.0
      above,Bia,South,1.60,60,2026-05-13,2026-09-30,70.0
      late,Conceição,North,1.60,60,2026-03-01,2026-08-01,65.5
      lost,Dalva,South,1.60,60,2026-08-20,2026-09-30,56.5
      fast,Elza,North,1.60,60,2026-04-01,2026-08-01,62.0
      fast,Elza,North,1.60,60,2026-04-01,2026-09-14,65.0
      fast,Elza,North,1.60,60,2026-04-01,2026-09-28,69.0
      due,Flor,South,1.60,60,2025-12-01,2026-09-01,73.0
      bare,Gal,,,,,2026-09-30,70.0
      """;

  private SampleNight() {}

  /** Reads an export on the first of October, into the folder's history. */
  static Reports run(Path folder, String export, Object... more) throws IOException {
    return later(folder, export, "2026-10-01", more);
  }

  static Reports later(Path folder, String export, String asOf, Object... more) throws IOException {
    Stream<Object> flags =
        Stream.of(
            "--history",
            folder.resolve("clinic.db"),
            "--as-of=" + asOf,
            "--keep=name",
            "--group-by=unit");
    return Reports.of(
        folder, "export.csv", export, Stream.concat(flags, Stream.of(more)).toArray());
  }
}
