package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.store.Erasures;
import dev.docket.core.Case;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.shape.ForwardingRecords;
import java.util.List;
import java.util.Set;

/** Turns an erased patient's records into context, so that they reach no history and no report. */
final class ErasedLines extends ForwardingRecords {
  private final Set<Erasures.Line> lines;
  private final List<String> sheets;

  ErasedLines(Set<Erasures.Line> lines, List<String> sheets, Records out) {
    super(out);
    this.lines = lines;
    this.sheets = sheets;
  }

  @Override
  public void add(Case subject) {
    unlessErased(subject.origin(), () -> out.add(subject));
  }

  @Override
  public void reject(Rejection rejection) {
    unlessErased(rejection.origin(), () -> out.reject(rejection));
  }

  @Override
  public void reject(Rejection rejection, Case readable) {
    unlessErased(readable.origin(), () -> out.reject(rejection, readable));
  }

  private void unlessErased(Origin origin, Runnable passOn) {
    if (lines.contains(Erasures.Line.of(origin, sheets))) {
      out.context(CLINIC.get("erased-line"));
    } else {
      passOn.run();
    }
  }
}
