package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.NumberOrText;
import dev.docket.core.Quantity;
import dev.docket.core.Unit;
import dev.docket.input.bind.UnitColumns.Reach;
import dev.docket.input.bind.UnitColumns.UnitColumn;
import dev.docket.input.value.CellText;
import dev.docket.input.value.MissingMarks;
import dev.docket.input.value.Quantities;
import dev.docket.input.value.Units;
import dev.docket.input.value.ValueFault;
import dev.docket.input.value.ValueReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a measurement that other columns complete: its unit stands in a column of its own, or its
 * inches stand beside its feet.
 */
record MeasureColumns(
    ValueReader reader, List<UnitColumn> units, @Nullable TwoParts parts, Columns columns) {
  /** Two columns that make one measurement, as feet and inches do. */
  record TwoParts(SourceColumn large, SourceColumn small) {}

  /** Returns null for a field that no other column completes. */
  static @Nullable MeasureColumns find(
      ValueReader reader, List<SourceColumn> sources, List<UnitColumn> units, Columns columns) {
    TwoParts parts = twoParts(sources, reader.units(), columns);
    return sources.isEmpty() || (units.isEmpty() && parts == null)
        ? null
        : new MeasureColumns(reader, units, parts, columns);
  }

  private static @Nullable TwoParts twoParts(
      List<SourceColumn> sources, Units units, Columns columns) {
    for (SourceColumn large : sources) {
      List<SourceColumn> others = new ArrayList<>(sources);
      // A header that is only a unit, such as "inches", belongs to the column before it.
      int next = large.index() + 1;
      others.add(
          SourceColumn.at(next).in(next < columns.size() ? units.find(columns.name(next)) : null));
      for (SourceColumn small : others) {
        if (small.isPartOf(large)) {
          return new TwoParts(large, small);
        }
      }
    }
    return null;
  }

  /** Reads one of the field's columns, as {@link ValueReader#read} would. */
  Object read(SourceColumn source, RowInProgress row) {
    if (parts != null && (source.equals(parts.large()) || source.equals(parts.small()))) {
      return readParts(parts, row);
    }
    for (UnitColumn column : units) {
      String spelling = CellText.trim(row.cells[column.index()]);
      // In a bare "unit" column, one letter is more likely a ward than grams or metres.
      boolean isUnit =
          column.reach() == Reach.BARE
              ? spelling.length() > 1 && reader.units().find(spelling) != null
              : !MissingMarks.isNoValue(spelling);
      if (isUnit) {
        return readWith(column, spelling, source, row);
      }
    }
    return row.read(reader, source, source.unit());
  }

  private Object readParts(TwoParts both, RowInProgress row) {
    Object large = row.read(reader, both.large(), both.large().unit());
    Object small = row.read(reader, both.small(), both.small().unit());
    if (!(large instanceof Quantity whole && small instanceof Quantity part)) {
      if (small instanceof ValueFault fault) {
        return new ValueFault(
            fault.explain(both.small().jobKey(reader.field()), both.small().text(row.cells)));
      }
      return large == ValueReader.MISSING ? small : large;
    }
    Quantity sum = Quantities.sum(whole, part);
    // Otherwise the second column may hold the same measurement in another unit.
    return sum != null
        ? sum
        : reader.agree(whole, part)
            ? whole
            : columns.differing(both.large().index(), both.small().index(), reader.field());
  }

  private Object readWith(
      UnitColumn column, String spelling, SourceColumn source, RowInProgress row) {
    Unit unit = reader.units().find(spelling);
    Object value = row.read(reader, source, source.unit() != null ? source.unit() : unit);
    if (value instanceof NumberOrText typed && typed.number() != null) {
      // The evaluator gets a number and its word as one text, unless the word names the field.
      boolean isOwn = columns.words.of(spelling).equals(columns.words.of(reader.field().stem()));
      return isOwn ? typed : new NumberOrText(typed.text() + " " + spelling, null);
    }
    if (!(value instanceof Quantity quantity)) {
      return value;
    }
    if (quantity.unit() == null) {
      return reader.unknownUnit(spelling);
    }
    boolean differs =
        column.reach() == Reach.OWN
            && !quantity.unit().equals(Units.written(unit, quantity.unit()));
    return differs && !isSum(quantity, source, row)
        ? new ValueFault(
            INPUT.get(
                "two-units", columns.describe(source.index()), quantity.unit().name(), spelling))
        : value;
  }

  /** 5'4" is read as 64 inches, and does not contradict a unit column that says feet. */
  private boolean isSum(Quantity quantity, SourceColumn source, RowInProgress row) {
    return !source.text(row.cells).replace(',', '.').startsWith(quantity.amount().toString());
  }
}
