package dev.docket.core;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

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
      int distance = LevenshteinDistance.getDefaultInstance().apply(wanted, lower);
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
}
