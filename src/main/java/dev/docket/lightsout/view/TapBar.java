package dev.docket.lightsout.view;

import dev.docket.core.VerdictKind;
import dev.docket.report.CountTable;
import dev.docket.report.Words;
import dev.docket.report.html.Html;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** One bar of the spread of taps: how many boards need from {@code fewest} to {@code most}. */
public record TapBar(int fewest, int most, long boards) {
  private static final int MOST_BARS = 20;

  static Html draw(Map<String, Map<VerdictKind, Long>> byTaps, Words words) {
    SortedMap<Integer, Long> boards = new TreeMap<>();
    byTaps.forEach(
        (taps, counts) ->
            boards.put(Integer.valueOf(taps), new CountTable.Row(taps, counts).cases()));
    if (boards.isEmpty()) {
      return Html.EMPTY;
    }
    int step = (boards.lastKey() - boards.firstKey()) / MOST_BARS + 1;
    List<TapBar> bars = new ArrayList<>();
    for (int from = boards.firstKey(); from <= boards.lastKey(); from += step) {
      long count = boards.subMap(from, from + step).values().stream().mapToLong(n -> n).sum();
      bars.add(new TapBar(from, from + step - 1, count));
    }
    long tallest = bars.stream().mapToLong(TapBar::boards).max().orElseThrow();
    return Html.of("lightsout/spread", Map.of("bars", bars, "tallest", tallest, "words", words));
  }

  public String label() {
    return fewest == most ? Integer.toString(fewest) : fewest + "–" + most;
  }
}
