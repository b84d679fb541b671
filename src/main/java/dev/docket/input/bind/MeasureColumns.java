package dev.docket.input.bind;

import dev.docket.core.NumberOrText;
import dev.docket.core.Quantity;
import dev.docket.core.Unit;
import dev.docket.input.bind.UnitColumns.Reach;
import dev.docket.input.bind.UnitColumns.UnitColumn;
import dev.docket.input.value.CellText;
import dev.docket.input.value.FileConventions.Question;
import dev.docket.input.value.MissingMarks;
import dev.docket.input.value.Quantities;
import dev.docket.input.value.Units;
import dev.docket.input.value.ValueReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a measurement that other columns complete: its unit stands in a column of its own, or its
 * inches stand beside its feet.
 *
 * @param inObject whether the number is a member of a JSON object, so that the unit surely is its
 *     own
 */
record MeasureColumns(
    ValueReader reader,
    List<UnitColumn> units,
    @Nullable TwoParts parts,
    boolean inObject,
    HeaderWords words) {
  /** Two columns that make one measurement, as feet and inches do. */
  record TwoParts(SourceColumn large, SourceColumn small) {}

  /** Returns null for a field that no other column completes. */
  static @Nullable MeasureColumns find(
      ValueReader reader, FieldColumns field, List<UnitColumn> units, Columns columns) {
    TwoParts parts = twoParts(field, reader.units(), columns);
    if (field.sources().isEmpty() || (units.isEmpty() && parts == null)) {
      return null;
    }
    boolean inObject = columns.isValueMember(field.sources().get(0).index());
    return new MeasureColumns(reader, units, parts, inObject, columns.words);
  }

  private static @Nullable TwoParts twoParts(FieldColumns field, Units units, Columns columns) {
    for (SourceColumn large : field.sources()) {
      List<SourceColumn> others = new ArrayList<>(field.sources());
      others.addAll(field.candidates());
      // A header that is only a unit, such as "inches", belongs to the column before it.
      int next = large.index() + 1;
      Unit unit = next < columns.size() ? units.find(columns.name(next)) : null;
      others.add(new SourceColumn(next, 0, unit, Certainty.LOOSE, SourceColumn.Trust.LENIENT));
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
      return readParts(parts, source, row);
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
    return readIn(source.unit(), source, row);
  }

  private Object readParts(TwoParts both, SourceColumn source, RowInProgress row) {
    Object large = readIn(both.large().unit(), both.large(), row);
    Object small = readIn(both.small().unit(), both.small(), row);
    if (large instanceof Question || small instanceof Question) {
      return large instanceof Question ? large : small;
    } else if (large instanceof Quantity whole && small instanceof Quantity part) {
      Quantity sum = Quantities.sum(whole, part);
      if (sum != null) {
        return sum;
      }
    }
    // The second column may hold the same measurement in another unit, and then nothing is lost.
    boolean standsAlone = small instanceof Quantity && reader.field().isPlausible(small);
    if (source.equals(both.large()) && small != ValueReader.MISSING && !standsAlone) {
      row.leaveUnread(reader.field(), both.small().index());
    }
    return source.equals(both.large()) ? large : small;
  }

  private Object readWith(
      UnitColumn column, String spelling, SourceColumn source, RowInProgress row) {
    Unit unit = reader.units().find(spelling);
    Object value = readIn(source.unit() != null ? source.unit() : unit, source, row);
    if (value instanceof NumberOrText typed && typed.number() != null) {
      NumberOrText worded = withWord(typed, spelling);
      if (reader.field().isPlausible(worded)) {
        return worded;
      }
      row.leaveUnread(reader.field(), column.index());
      return typed;
    }
    if (!(value instanceof Quantity quantity)) {
      return value;
    }
    if (quantity.unit() == null && (inObject || !source.isStrict())) {
      return reader.unknownUnit(spelling);
    }
    boolean differs = unit != null && column.reach() == Reach.OWN && !unit.equals(quantity.unit());
    if (quantity.unit() == null || differs) {
      row.leaveUnread(reader.field(), column.index());
    }
    return value;
  }

  /** Hands a number and its word to the evaluator as one text, unless the word names the field. */
  private NumberOrText withWord(NumberOrText typed, String word) {
    boolean isOwn = words.of(word).equals(words.of(reader.field().stem()));
    return isOwn ? typed : new NumberOrText(typed.text() + " " + word, null);
  }

  private Object readIn(@Nullable Unit unit, SourceColumn source, RowInProgress row) {
    return reader.read(source.text(row.cells), unit, row.conventions, row.dayFirstHeaders);
  }
}
