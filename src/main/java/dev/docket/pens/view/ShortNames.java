package dev.docket.pens.view;

import dev.docket.report.Cells;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Shortens the names of one drawing so that they can still be told apart. */
final class ShortNames {
  private ShortNames() {}

  /**
   * Returns each name in at most {@code most} letters. A long name loses its end. Names that would
   * then read alike lose their middle instead ("Kan…100"), or else show where they first differ.
   */
  static Map<String, String> of(List<String> names, int most) {
    Map<String, String> shown = new HashMap<>();
    Collection<List<String>> alike =
        names.stream()
            .distinct()
            .collect(Collectors.groupingBy(name -> cut(name, most - 1, length(name), most)))
            .values();
    for (List<String> group : alike) {
      int shared = length(StringUtils.getCommonPrefix(group.toArray(String[]::new)));
      int head = (most - 1) / 2;
      List<UnaryOperator<String>> ways =
          List.of(
              name -> cut(name, most - 1, length(name), most),
              name -> cut(name, head, length(name) - (most - 1 - head), most),
              name -> cut(name, 1, shared, most));
      UnaryOperator<String> way =
          ways.stream()
              .filter(each -> group.stream().map(each).distinct().count() == group.size())
              .findFirst()
              .orElse(ways.get(2));
      group.forEach(name -> shown.put(name, Cells.printable(way.apply(name))));
    }
    return shown;
  }

  /** Keeps the first {@code head} letters, and as many as fit from the letter {@code from} on. */
  private static String cut(String name, int head, int from, int most) {
    int[] letters = name.codePoints().toArray();
    if (letters.length <= most) {
      return name;
    }
    int tail = Math.min(most - 1 - head, letters.length - from);
    return new String(letters, 0, head) + "…" + new String(letters, from, tail);
  }

  private static int length(String name) {
    return name.codePointCount(0, name.length());
  }
}
