package dev.docket.report;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Verdict;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/** Verdicts as CSV rows. */
final class CsvRows implements RowFormat {
  private final ByteRows out;
  private final Column.Type[] types;
  private final Assessor assessor;
  private final Carried carried;
  private final int kept;

  /** The last file's name and its cell, as nearly every row repeats it. */
  private String file = "";

  private byte[] fileCell = {};

  CsvRows(Assessor assessor, Carried carried, ByteRows out) {
    this.assessor = assessor;
    this.carried = carried;
    this.out = out;
    List<Column> columns = assessor.judge().columns();
    this.types = new Column.Type[columns.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = columns.get(i).type();
    }
    this.kept = carried.keep().size();
  }

  @Override
  public void header(ByteRows top) {
    CsvCells.header(top, VerdictColumns.all(assessor, carried));
  }

  @Override
  public void write(Case subject, Verdict verdict) throws IOException {
    if (!file.equals(subject.origin().file())) {
      startFile(subject.origin().file());
    }
    out.write(fileCell);
    out.write(',');
    out.integer(subject.origin().line());
    out.write(',');
    CsvCells.text(out, subject.id());
    out.write(',');
    out.ascii(verdict.kind().name());
    for (int i = 0; i < types.length; i++) {
      out.write(',');
      Object value = verdict.cell(i);
      if (value != null) {
        CsvCells.cell(out, types[i], value);
      }
    }
    for (int i = 0; i < kept; i++) {
      out.write(',');
      CsvCells.text(out, subject.carried(i));
    }
    out.write(',');
    if (!verdict.warnings().isEmpty()) {
      out.ascii(Cells.text(Column.Type.CODES, verdict.warnings()));
    }
    out.write('\n');
  }

  private void startFile(String name) throws IOException {
    ByteRows cell = new ByteRows();
    CsvCells.text(cell, name);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    cell.writeTo(bytes);
    file = name;
    fileCell = bytes.toByteArray();
  }
}
