package dev.docket.input.bind;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Layout;
import dev.docket.input.bind.SourceColumn.Trust;
import dev.docket.input.value.CellText;
import dev.docket.input.value.FileConventions.Question;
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
  private @Nullable BoundField leader;

  /** For each of the leader's columns, the one of ours that goes with it. */
  private int[] partners = {};

  private BoundField(
      ValueReader reader,
      List<SourceColumn> sources,
      boolean required,
      @Nullable SpreadGrid spread,
      @Nullable MeasureColumns measure) {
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
  static BoundField[] all(Layout layout, ColumnMatch match, HeaderMatches header, boolean partial) {
    Columns columns = header.columns();
    UnitColumns units = new UnitColumns(match, columns, header.claimed());
    BoundField[] all = new BoundField[layout.declaration().fieldCount()];
    boolean gridSeen = false;
    for (int i = 0; i < all.length; i++) {
      ValueReader reader = match.names().reader(i);
      List<SourceColumn> sources = match.of(i).sources();
      boolean isFirstGrid = Grids.isGrid(reader.field()) && !gridSeen;
      gridSeen |= isFirstGrid;
      boolean maySpread = isFirstGrid && (sources.isEmpty() || !sources.get(0).isStrict());
      SpreadGrid spread = maySpread ? SpreadGrid.find(columns) : null;
      boolean required = !partial && i < layout.declaration().required().size();
      MeasureColumns measure = MeasureColumns.find(reader, match.of(i), units.of(i), columns);
      all[i] =
          new BoundField(
              reader, spread == null ? sources : spread.sources(), required, spread, measure);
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

  /** Tells whether a column feeds it whose bad value would reject a record. */
  boolean hasStrictSource() {
    return !isAbsent() && ranked[ranked.length - 1].isStrict();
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
   * Reads the first of its columns that has a value.
   *
   * @return the value, a {@link ValueFault}, a {@link Question}, {@link Case#EMPTY}, or null if the
   *     field counts as absent because its only cells were left unread
   */
  @Nullable Object read(RowInProgress row) {
    int led = leader == null ? NONE : leader.firstWithValue(row);
    int from = led == NONE ? 0 : partners[led];
    int to = led == NONE ? ranked.length : from + 1;
    Object nothing = Case.EMPTY;
    for (int i = Math.max(from, 0); i < to; i++) {
      SourceColumn source = ranked[i];
      Object value = readCell(source, row);
      if (value == ValueReader.MISSING) {
        continue;
      } else if (source.isStrict() || required || isAcceptable(value)) {
        row.source = source;
        return value;
      }
      row.leaveUnread(field, source.index());
      nothing = hasStrictSource() ? Case.EMPTY : null;
    }
    return nothing;
  }

  private boolean isAcceptable(Object value) {
    return value instanceof Question
        || (!(value instanceof ValueFault) && field.isPlausible(value));
  }

  private Object readCell(SourceColumn source, RowInProgress row) {
    if (measure != null) {
      return measure.read(source, row);
    } else if (holdsName(source, row.cells)) {
      return ValueReader.MISSING;
    }
    Object value =
        reader.read(source.text(row.cells), source.unit(), row.conventions, row.dayFirstHeaders);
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
      if (!blank && !holdsName(source, cells)) {
        return source;
      }
    }
    return null;
  }

  /** Tells whether a weak column has a name in this row, such as a level's number, and no grid. */
  static boolean holdsName(SourceColumn source, String[] cells) {
    return source.trust() == Trust.WEAK && !Grids.hasRows(source.text(cells));
  }

  /** Returns the field's name in the unit of one of its columns. */
  String nameIn(SourceColumn source) {
    return source.unit() == null ? field.name() : field.nameIn(source.unit());
  }
}
