package dev.docket.clinic.shape.observations;

import dev.docket.core.Records;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.Captured;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.TableRow;
import java.util.List;

/** The people of an export, who lend their birth dates and names to their observations. */
record PeopleRows(Header header) implements RecordMaker {
  private static final Observation PERSON = new Observation(Concept.PERSON, Provenance.NONE, null);

  @Override
  public void read(TableRow row, Records out) {
    Captured.from(row, header, row.cells()).passOn(PERSON, out);
  }

  @Override
  public List<Header> headers() {
    return List.of(header);
  }
}
