package dev.docket.report.html;

import dev.docket.core.Severity;
import dev.docket.core.Verdict;

/**
 * Decides which cases the page shows when not all fit. The natural order puts the first choice
 * first: by severity, then urgency, then having a warning, then input order.
 */
record CaseRank(Severity severity, double urgency, boolean warned, long place)
    implements Comparable<CaseRank> {

  static CaseRank of(Verdict verdict, long place) {
    return new CaseRank(
        verdict.kind().severity(), verdict.urgency(), !verdict.warnings().isEmpty(), place);
  }

  /** Tells whether a later verdict of the same kind outranks this one, without allocating. */
  boolean yieldsTo(Verdict later) {
    int order = Double.compare(later.urgency(), urgency);
    return order > 0 || (order == 0 && !warned && !later.warnings().isEmpty());
  }

  @Override
  public int compareTo(CaseRank other) {
    int order = other.severity.compareTo(severity);
    order = order != 0 ? order : Double.compare(other.urgency, urgency);
    order = order != 0 ? order : Boolean.compare(other.warned, warned);
    return order != 0 ? order : Long.compare(place, other.place);
  }
}
