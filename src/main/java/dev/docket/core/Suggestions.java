package dev.docket.core;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Words the refusal of a name that is not among the valid ones, and suggests the nearest. */
public final class Suggestions {
  private Suggestions() {}

  /** Returns "did you mean …?" when a valid name is close to {@code typed}, else lists them all. */
  public static Message hint(String typed, Collection<String> valid) {
    String wanted = Messages.excerpt(typed).toLowerCase(Locale.ROOT);
    String nearest = null;
    int best = Math.max(2, wanted.length() / 3) + 1;
    for (String name : valid) {
      String lower = name.toLowerCase(Locale.ROOT);
      int distance = distance(wanted, lower);
      if (wanted.length() > 1 && lower.startsWith(wanted)) {
        distance = Math.min(distance, 1);
      }
      if (distance < best) {
        best = distance;
        nearest = name;
      }
    }
    return nearest != null
        ? CoreMessages.CORE.get("did-you-mean", nearest)
        : CoreMessages.CORE.get(valid.isEmpty() ? "no-choices" : "choose-from", List.copyOf(valid));
  }

  /** Levenshtein's distance. */
  private static int distance(String a, String b) {
    int[] above = new int[b.length() + 1];
    Arrays.setAll(above, j -> j);
    for (int i = 1; i <= a.length(); i++) {
      int[] row = new int[above.length];
      row[0] = i;
      for (int j = 1; j < row.length; j++) {
        int replace = above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(replace, Math.min(above[j], row[j - 1]) + 1);
      }
      above = row;
    }
    return above[b.length()];
  }
}
