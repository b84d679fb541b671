package dev.docket.clinic.shape.observations;

import dev.docket.core.Records;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.Captured;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.TableRow;
import dev.docket.input.value.CellText;
import java.util.List;

/** The people of an export, who lend their birth dates and names to their observations. */
record PeopleRows(Header header, int patient, int death, ObservationBinder deaths)
    implements RecordMaker {
  private static final Observation PERSON =
      new Observation(Concept.PERSON, Provenance.NONE, null, "");

  @Override
  public void read(TableRow row, Records out) {
    Captured.from(row, header, row.cells()).passOn(PERSON, out);
    String died = death < row.cells().length ? CellText.trim(row.cells()[death]) : "";
    if (died.chars().anyMatch(c -> c >= '1' && c <= '9') && patient < row.cells().length) {
      String[] cells = {row.cells()[patient], died};
      deaths.read(row, cells, Measurement.of(Concept.DEATH), Provenance.NONE, out);
    }
  }

  @Override
  public List<Header> headers() {
    return List.of(header);
  }
}
