package dev.docket.input.bind;

import dev.docket.core.Field;
import dev.docket.input.value.CellText;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One field under one header: the columns that feed it, and how a row's value is picked. */
final class Slot {
  private static final int NONE = -1;

  final Field<?> field;
  final List<Feed> feeds;
  final boolean required;
  final boolean absent;
  final @Nullable SpreadGrid spread;

  private final Feed[] ranked;
  private @Nullable Slot leader;

  /** For each of the leader's columns, the one of ours that goes with it. */
  private int[] partners = {};

  Slot(Field<?> field, List<Feed> feeds, boolean required, @Nullable SpreadGrid spread) {
    this.field = field;
    this.feeds = feeds;
    this.ranked = feeds.toArray(new Feed[0]);
    this.required = required;
    this.absent = feeds.isEmpty();
    this.spread = spread;
  }

  /** Pairs each of our columns with the leader's whose name is most like it, else the nearest. */
  void follow(Slot first, Columns columns) {
    leader = first;
    partners = new int[first.ranked.length];
    Arrays.fill(partners, NONE);
    int[] likeness = new int[partners.length];
    for (int own = 0; own < ranked.length && partners.length > 0; own++) {
      int best = 0;
      for (int other = 1; other < partners.length; other++) {
        if (likeness(own, first.ranked[other], columns)
            > likeness(own, first.ranked[best], columns)) {
          best = other;
        }
      }
      int found = likeness(own, first.ranked[best], columns);
      if (partners[best] == NONE || found > likeness[best]) {
        partners[best] = own;
        likeness[best] = found;
      }
    }
  }

  private int likeness(int own, Feed other, Columns columns) {
    int column = ranked[own].column();
    String key = columns.key(column);
    int differsAt = Arrays.mismatch(key.toCharArray(), columns.key(other.column()).toCharArray());
    int distance = Math.abs(2 * (column - other.column()) - 1);
    return Math.min(differsAt, 1000) * 2 * columns.size() - distance;
  }

  /** Returns the column that gives this row's value; null if the field is empty. */
  @Nullable Feed pick(String[] cells) {
    int led = leader == null ? NONE : leader.firstFilled(cells);
    int own = led == NONE ? firstFilled(cells) : partners[led];
    return own != NONE && (led == NONE || isFilled(own, cells)) ? ranked[own] : null;
  }

  private int firstFilled(String[] cells) {
    for (int i = 0; i < ranked.length; i++) {
      if (isFilled(i, cells)) {
        return i;
      }
    }
    return NONE;
  }

  private boolean isFilled(int feed, String[] cells) {
    String cell = cells[ranked[feed].column()];
    return CellText.startsWithDigit(cell) || !CellText.isMissing(CellText.trim(cell));
  }

  /** Returns the field's name in the unit of one of its columns. */
  String nameIn(Feed feed) {
    return feed.unit() == null ? field.name() : field.nameIn(feed.unit());
  }
}
