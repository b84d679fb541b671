package dev.docket.weightgain.history;

import dev.docket.core.Listing;
import dev.docket.core.Message;
import dev.docket.core.Severity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One patient on the follow-up list. */
public final class FollowUp implements Listing.Row {
  private final FollowUpList list;
  private final String key;
  private final Labels labels;
  private final Standing standing;
  private final List<Reason> reasons;

  FollowUp(FollowUpList list, String key, Labels labels, Standing standing, List<Reason> reasons) {
    this.list = list;
    this.key = key;
    this.labels = labels;
    this.standing = standing;
    this.reasons = reasons;
  }

  public Priority priority() {
    return reasons.get(0).priority();
  }

  /** Returns her id as last typed; her key if no record had an id. */
  public String id() {
    return label(Labels.ID).isEmpty() ? PatientKey.shown(key) : label(Labels.ID);
  }

  /** Returns the latest text of each of the job's {@code keep} columns. */
  public List<String> kept() {
    return list.carried().keep().stream().map(labels::get).toList();
  }

  /** Returns her latest {@code groupBy} value; empty if there is none. */
  public String group() {
    return list.carried().groupBy().map(labels::get).orElse("");
  }

  /** Returns every reason that fits, as a phrase with its figures. */
  public List<Message> reasons() {
    return reasons.stream().map(Reason::message).toList();
  }

  /** Returns her gestational age now; else {@link dev.docket.weightgain.Gestation#UNKNOWN}. */
  public int dayNow() {
    return standing.dayNow();
  }

  /** Returns her latest visit; null if she has never been weighed in this pregnancy. */
  public @Nullable Weighing latest() {
    return standing.latest();
  }

  /** Reads this pregnancy's visits from the history, in order. The source must still be open. */
  public List<Weighing> visits() {
    return list.visitsOf(key);
  }

  @Override
  public @Nullable Object cell(int column) {
    return list.cell(this, column);
  }

  @Override
  public Severity severity() {
    return priority().severity();
  }

  String label(String column) {
    return labels.get(column);
  }
}
