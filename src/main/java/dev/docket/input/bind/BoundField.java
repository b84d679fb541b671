package dev.docket.input.bind;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Layout;
import dev.docket.input.value.CellText;
import dev.docket.input.value.Grids;
import dev.docket.input.value.ValueFault;
import dev.docket.input.value.ValueReader;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One field under one header: the columns that feed it, and how a row's value is picked. */
final class BoundField {
  private static final int NONE = -1;

  final Field<?> field;
  final ValueReader reader;
  final List<SourceColumn> sources;
  final boolean required;
  final @Nullable SpreadGrid spread;
  final @Nullable MeasureColumns measure;

  private final SourceColumn[] ranked;
  private final Columns columns;
  private @Nullable BoundField leader;

  /** For each of the leader's columns, the one of ours that goes with it. */
  private int[] partners = {};

  private BoundField(
      ValueReader reader,
      List<SourceColumn> sources,
      boolean required,
      @Nullable SpreadGrid spread,
      @Nullable MeasureColumns measure,
      Columns columns) {
    this.columns = columns;
    this.field = reader.field();
    this.reader = reader;
    this.sources = sources;
    this.ranked = sources.toArray(new SourceColumn[0]);
    this.required = required;
    this.spread = spread;
    this.measure = measure;
  }

  /**
   * Binds each of an evaluator's fields. Only its first grid may be spread over columns.
   *
   * @param partial whether to require none of them
   */
  static BoundField[] all(
      Layout layout,
      ColumnMatch match,
      List<List<SourceColumn>> byField,
      HeaderMatches header,
      boolean partial) {
    Columns columns = header.columns();
    UnitColumns units = new UnitColumns(match, columns, header.claimed());
    BoundField[] all = new BoundField[layout.declaration().fieldCount()];
    boolean gridSeen = false;
    for (int i = 0; i < all.length; i++) {
      ValueReader reader = match.names().reader(i);
      List<SourceColumn> sources = byField.get(i);
      boolean isFirstGrid = Grids.isGrid(reader.field()) && !gridSeen;
      gridSeen |= isFirstGrid;
      boolean maySpread = isFirstGrid && (sources.isEmpty() || columns.isGuessed(sources.get(0)));
      SpreadGrid spread = maySpread ? SpreadGrid.find(columns) : null;
      boolean required = !partial && i < layout.declaration().required().size();
      MeasureColumns measure = MeasureColumns.find(reader, sources, units.of(i), columns);
      all[i] =
          new BoundField(
              reader,
              spread == null ? sources : spread.sources(),
              required,
              spread,
              measure,
              columns);
    }
    for (BoundField bound : all) {
      Optional<Field<?>> leader = bound.field.leader();
      if (leader.isPresent()) {
        bound.follow(all[layout.indexOf(leader.get())], columns);
      }
    }
    return all;
  }

  boolean isAbsent() {
    return ranked.length == 0;
  }

  /** Pairs each of our columns with the leader's whose name is most like it, else the nearest. */
  private void follow(BoundField first, Columns columns) {
    // With one column each there is nothing to choose.
    leader = first.ranked.length > 1 || ranked.length > 1 ? first : null;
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

  private int likeness(int own, SourceColumn other, Columns columns) {
    int column = ranked[own].index();
    String key = columns.key(column);
    int differsAt = Arrays.mismatch(key.toCharArray(), columns.key(other.index()).toCharArray());
    int distance = Math.abs(2 * (column - other.index()) - 1);
    return Math.min(differsAt, 1000) * 2 * columns.size() - distance;
  }

  /**
   * Reads the first of its columns that has a value. A rival of that column must agree with it.
   *
   * @return the value, a {@link ValueFault}, or {@link Case#EMPTY}
   */
  Object read(RowInProgress row) {
    int led = leader == null ? NONE : leader.firstWithValue(row);
    int from = led == NONE ? 0 : partners[led];
    int to = led == NONE ? ranked.length : from + 1;
    for (int i = Math.max(from, 0); i < to; i++) {
      Object value = readCell(ranked[i], row);
      if (value != ValueReader.MISSING) {
        row.source = ranked[i];
        return i + 1 == to || columns.isKnownLayout ? value : unlessContradicted(value, i, row);
      }
    }
    return Case.EMPTY;
  }

  private Object unlessContradicted(Object value, int at, RowInProgress row) {
    for (int i = at + 1;
        i < ranked.length && !(value instanceof ValueFault) && ranked[i].isRivalOf(ranked[at]);
        i++) {
      Object other = readCell(ranked[i], row);
      if (other instanceof ValueFault) {
        row.source = ranked[i];
        return other;
      } else if (other != ValueReader.MISSING && !reader.agree(value, other)) {
        return columns.differing(ranked[at].index(), ranked[i].index(), field);
      }
    }
    return value;
  }

  Object readCell(SourceColumn source, RowInProgress row) {
    if (measure != null) {
      return measure.read(source, row);
    } else if (source.holdsName(row.cells)) {
      return ValueReader.MISSING;
    }
    Object value = row.read(reader, source, source.unit());
    return value instanceof LocalDate day
        ? row.conventions.unlessSwapped(day, source.index())
        : value;
  }

  private int firstWithValue(RowInProgress row) {
    for (int i = 0; i < ranked.length; i++) {
      if (readCell(ranked[i], row) != ValueReader.MISSING) {
        return i;
      }
    }
    return NONE;
  }

  /** Returns the first of its columns whose cell is not blank, without reading it; else null. */
  @Nullable SourceColumn firstFilled(String[] cells) {
    for (SourceColumn source : ranked) {
      String text = source.text(cells);
      boolean blank = spread != null ? CellText.isMissing(text) : reader.isBlank(text);
      if (!blank && !source.holdsName(cells)) {
        return source;
      }
    }
    return null;
  }

  boolean saysUnknown(String[] cells) {
    return field.type() == Field.Type.QUANTITY
        && ranked.length > 0
        && CellText.saysUnknown(ranked[0].text(cells));
  }

  /** Returns the field's name in the unit of one of its columns. */
  String nameIn(SourceColumn source) {
    return source.unit() == null ? field.name() : field.nameIn(source.unit());
  }
}
