package dev.docket.pens.view;

import dev.docket.core.VerdictKind;
import dev.docket.report.CountTable;
import dev.docket.report.Words;
import dev.docket.report.html.Html;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Ranks reserves, or the groups of a job's {@code groupBy}, by how many of their layouts are off
 * quota.
 */
final class FaultyGroups {
  private static final int MOST = 15;

  private FaultyGroups() {}

  static Html draw(Map<String, Map<VerdictKind, Long>> groups, Words words) {
    // Of two groups with as many faults, the one with fewer layouts goes wrong more often.
    List<CountTable.Row> worst =
        groups.entrySet().stream()
            .map(group -> new CountTable.Row(group.getKey(), group.getValue()))
            .filter(group -> !group.label().isEmpty() && group.needAttention() > 0)
            .sorted(
                Comparator.comparingLong(CountTable.Row::needAttention)
                    .reversed()
                    .thenComparingLong(CountTable.Row::cases))
            .limit(MOST)
            .toList();
    return worst.isEmpty()
        ? Html.EMPTY
        : Html.of("pens/groups", Map.of("worst", worst, "words", words));
  }
}
