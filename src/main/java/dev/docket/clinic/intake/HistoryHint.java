package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.shape.ForwardingRecords;
import dev.docket.weightgain.Fields;

/**
 * A block of a job with no history. A longitudinal export has a row of baselines and then rows of
 * visits, none of which is whole, so their rejections say what would join them.
 */
record HistoryHint(Block rows) implements Block {
  @Override
  public long size() {
    return rows.size();
  }

  @Override
  public void parse(Records out) {
    rows.parse(new Hinting(out));
  }

  private static boolean isHalfOfAVisit(Case row) {
    boolean hasBaseline = row.find(Fields.HEIGHT) != null || row.find(Fields.PRE_WEIGHT) != null;
    return row.find(Fields.WEIGHT) == null ? hasBaseline : !hasBaseline;
  }

  private static final class Hinting extends ForwardingRecords {
    Hinting(Records out) {
      super(out);
    }

    @Override
    public void reject(Rejection why, Case readable) {
      boolean joins =
          why.reason().code().equals("missing-field")
              && HistoryEvaluator.takes(readable)
              && isHalfOfAVisit(readable);
      Message reason = joins ? CLINIC.get("missing-field", why.reason()) : why.reason();
      out.reject(
          new Rejection(why.origin(), why.id(), why.field(), why.value(), reason, why.raw()),
          readable);
    }

    @Override
    public void add(Case subject) {
      out.add(subject);
    }
  }
}
