package dev.docket.report.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A number of bytes that part of the page may take. Whatever grows with a run is measured against
 * one after it is escaped, which is why no input can make the page too large.
 */
public final class ByteBudget {
  private final @Nullable ByteBudget parent;
  private long left;

  ByteBudget(long bytes) {
    this(null, bytes);
  }

  private ByteBudget(@Nullable ByteBudget parent, long bytes) {
    this.parent = parent;
    this.left = bytes;
  }

  /** Returns a fraction of what is left. What the part does not use stays here. */
  public ByteBudget part(double share) {
    return new ByteBudget(this, (long) (left * share));
  }

  /**
   * Spends the bytes of some markup, and tells whether there were enough. If not, none are spent.
   */
  public boolean take(Html html) {
    int size = html.utf8().length;
    if (size > left) {
      return false;
    }
    for (ByteBudget budget = this; budget != null; budget = budget.parent) {
      budget.left -= size;
    }
    return true;
  }

  /** Draws items in order until one does not fit. */
  public <T> List<Html> fill(List<T> items, Function<T, Html> draw) {
    List<Html> drawn = new ArrayList<>();
    for (T item : items) {
      Html html = draw.apply(item);
      if (!take(html)) {
        break;
      }
      drawn.add(html);
    }
    return drawn;
  }

  /** Draws the first items that fit, and returns them in another order. */
  <T> List<Html> fill(List<T> items, Function<T, Html> draw, Comparator<T> shown) {
    List<Html> drawn = fill(items, draw);
    return IntStream.range(0, drawn.size())
        .boxed()
        .sorted(Comparator.comparing(items::get, shown))
        .map(drawn::get)
        .toList();
  }
}
