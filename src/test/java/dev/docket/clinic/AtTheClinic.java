package dev.docket.clinic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A clinic whose sheet says that A and B weighed 60 kg before, and gives no dates. */
abstract class AtTheClinic {
  /** Rows of an export. Her last period is 2026-05-01, so she is 20w0d and within range. */
  static final String A = "A;2026-05-01;160;2026-09-18;65";

  static final String B = "B;2026-05-01;160;2026-09-18;65";

  Clinic clinic;

  @BeforeEach
  void open(@TempDir Path dir) {
    clinic = new Clinic(dir);
    clinic.receive("sheet.csv", "id,pre_weight_kg", "A,60", "B,60");
  }

  /** Exports the team North's rows, runs that night, and returns its list. */
  List<String> night(String day, String... rows) throws IOException {
    clinic.export("North", day, Clinic.EXPORT, rows);
    return clinic.listOn(day);
  }
}
