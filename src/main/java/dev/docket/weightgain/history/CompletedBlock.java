package dev.docket.weightgain.history;

import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Records that were parsed and completed on the reading thread, kept in order for a worker to
 * judge.
 */
final class CompletedBlock implements Block, Records {
  /** About how much more memory a completed record takes than its text. */
  private static final int GROWTH = 16;

  private final List<Consumer<Records>> records = new ArrayList<>();
  private final long size;
  private final Completion completion;

  CompletedBlock(long textSize, Completion completion) {
    this.size = GROWTH * textSize;
    this.completion = completion;
  }

  @Override
  public void parse(Records out) {
    records.forEach(record -> record.accept(out));
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public void add(Case subject) {
    records.add(Admission.concerns(subject) ? completion.of(subject) : out -> out.add(subject));
  }

  @Override
  public void reject(Rejection rejection) {
    records.add(out -> out.reject(rejection));
  }

  @Override
  public void context() {
    records.add(Records::context);
  }

  @Override
  public void skip(Origin origin, Message why) {
    records.add(out -> out.skip(origin, why));
  }
}
