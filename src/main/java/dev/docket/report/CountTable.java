package dev.docket.report;

import dev.docket.core.Severity;
import dev.docket.core.VerdictKind;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Verdicts counted by something else, such as the clinic. */
public record CountTable(String title, String heading, List<Row> rows) {

  /** The counts under one name, for every declared verdict in order. */
  public record Row(String label, Map<VerdictKind, Long> counts) {
    public long cases() {
      return count(kind -> true);
    }

    public long needAttention() {
      return count(kind -> kind.severity().compareTo(Severity.ATTENTION) >= 0);
    }

    /** Tells whether any case was judged; if none was, "0% need attention" would mislead. */
    public boolean anyJudged() {
      return count(kind -> kind.severity() != Severity.UNKNOWN) > 0;
    }

    public long count(Predicate<VerdictKind> which) {
      long sum = 0;
      for (Map.Entry<VerdictKind, Long> count : counts.entrySet()) {
        sum += which.test(count.getKey()) ? count.getValue() : 0;
      }
      return sum;
    }
  }
}
