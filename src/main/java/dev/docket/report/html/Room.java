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
public final class Room {
  private final @Nullable Room parent;
  private long left;

  Room(long bytes) {
    this(null, bytes);
  }

  private Room(@Nullable Room parent, long bytes) {
    this.parent = parent;
    this.left = bytes;
  }

  /** Returns a fraction of what is left. What the part does not use stays here. */
  public Room part(double share) {
    return new Room(this, (long) (left * share));
  }

  /** Takes the room for some markup, if there is enough. */
  public boolean take(Html html) {
    int size = html.utf8().length;
    if (size > left) {
      return false;
    }
    for (Room room = this; room != null; room = room.parent) {
      room.left -= size;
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
