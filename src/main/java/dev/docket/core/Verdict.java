package dev.docket.core;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An evaluator's answer for one case. */
public final class Verdict implements Outcome {
  private final VerdictKind kind;
  private final @Nullable Object[] cells;
  private final List<Message> warnings;
  private final double urgency;
  private final Object detail;

  /**
   * Makes a verdict, which keeps {@code cells}: the caller must not change them afterwards.
   *
   * @param cells one value for each of {@link Judge#columns()}
   * @param urgency ranks verdicts of one severity, highest first, where a report shows only some
   * @param detail the evaluator's own typed result, for its drawings and sentences
   */
  public Verdict(
      VerdictKind kind,
      @Nullable Object[] cells,
      List<Message> warnings,
      double urgency,
      Object detail) {
    this.kind = kind;
    this.cells = cells;
    this.warnings = warnings;
    this.urgency = urgency;
    this.detail = detail;
  }

  public VerdictKind kind() {
    return kind;
  }

  /** Returns the value in one of {@link Judge#columns()}; null if it is empty. */
  public @Nullable Object cell(int column) {
    return cells[column];
  }

  public List<Message> warnings() {
    return warnings;
  }

  /** Returns this verdict with more warnings after its own. */
  public Verdict withWarnings(List<Message> more) {
    if (more.isEmpty()) {
      return this;
    }
    List<Message> all = new ArrayList<>(warnings);
    all.addAll(more);
    return new Verdict(kind, cells, all, urgency, detail);
  }

  public double urgency() {
    return urgency;
  }

  public <T> T detail(Class<T> type) {
    return type.cast(detail);
  }
}
