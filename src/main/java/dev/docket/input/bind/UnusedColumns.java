package dev.docket.input.bind;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.input.value.FileConventions;
import dev.docket.input.value.ValueFault;
import dev.docket.input.value.ValueReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The columns of a table that feed no field and are not kept, and which fields they could hold. */
final class UnusedColumns {
  private final Binding binding;
  private final Columns columns;
  private final List<String[]> rows;
  private final boolean isWhole;
  private final FileConventions conventions;
  private final List<SourceColumn> unused = new ArrayList<>();

  UnusedColumns(
      Binding binding, List<String[]> rows, boolean isWhole, FileConventions conventions) {
    this.binding = binding;
    this.columns = binding.parts.header().columns();
    this.rows = rows;
    this.isWhole = isWhole;
    this.conventions = conventions;
    BitSet used = (BitSet) binding.parts.match().named().clone();
    used.or(binding.parts.header().own().named());
    binding.carried().sources().forEach(kept -> kept.forEach(source -> used.set(source.index())));
    binding.fields().forEach(bound -> bound.sources.forEach(source -> used.set(source.index())));
    for (int column = 0; column < columns.size(); column++) {
      if (!used.get(column)
          && !columns.name(column).isEmpty()
          && columns.valueOf(column) == column) {
        unused.add(SourceColumn.at(column));
      }
    }
  }

  /** Returns those that could hold an absent field; first those whose header has a word for it. */
  <T> List<SourceColumn> couldHold(Field<T> field, Predicate<T> telling) {
    int index = binding.parts.layout().indexOf(field);
    ValueReader reader = binding.field(field).reader;
    List<SourceColumn> byWord = new ArrayList<>();
    List<SourceColumn> byValues = new ArrayList<>();
    for (SourceColumn column : unused) {
      String header = columns.name(column.index());
      if (names().hasWordFor(index, header) && fits(reader, column)) {
        byWord.add(column);
      } else if (!names().isSomethingElse(index, header)
          && !(rows.size() > 2 && Columns.countsUp(column.index(), rows))) {
        List<Object> values = values(reader, column);
        long told = values.stream().filter(value -> tells(reader, value, telling)).count();
        // One value in five may be a slip, or a code for "unknown".
        if (told > 0 && 5 * told >= 4L * values.size()) {
          byValues.add(column);
        }
      }
    }
    byWord.addAll(byValues);
    return byWord;
  }

  /** Returns those that are empty so far, each with a test for a later row that has the field. */
  <T> Map<SourceColumn, Predicate<String[]>> mayYetHold(Field<T> field, Predicate<T> telling) {
    int index = binding.parts.layout().indexOf(field);
    ValueReader reader = binding.field(field).reader;
    // The tests last as long as the file, so they must not hold on to this object and its rows.
    FileConventions settled = conventions;
    Map<SourceColumn, Predicate<String[]>> tests = new LinkedHashMap<>();
    for (SourceColumn column : isWhole ? List.<SourceColumn>of() : unused) {
      if (values(reader, column).isEmpty()
          && !names().isSomethingElse(index, columns.name(column.index()))) {
        tests.put(column, cells -> tells(reader, read(reader, column, cells, settled), telling));
      }
    }
    return tests;
  }

  @SuppressWarnings("unchecked") // A field's reader gives values of its own type.
  private static <T> boolean tells(ValueReader reader, Object value, Predicate<T> telling) {
    return reader.fits(value) && telling.test((T) value);
  }

  /** Returns those that have the words of a field's name, and other values than its column. */
  List<SourceColumn> contradicting(BoundField bound) {
    List<SourceColumn> found = new ArrayList<>();
    int index = binding.parts.layout().indexOf(bound.field);
    // Any text fits a field of free text, so that its values tell nothing.
    boolean isFreeText = bound.field.type() == Field.Type.TEXT && bound.field.reader().isEmpty();
    for (SourceColumn column : isFreeText ? List.<SourceColumn>of() : unused) {
      if (names().hasNameOf(index, columns.name(column.index()))
          && fits(bound.reader, column)
          && differs(bound, column)) {
        found.add(column);
      }
    }
    return found;
  }

  private boolean differs(BoundField bound, SourceColumn column) {
    boolean isEmpty = true;
    for (String[] cells : rows) {
      Object own = bound.read(binding.row(cells, conventions));
      Object other = read(bound.reader, column, cells, conventions);
      isEmpty &= own == Case.EMPTY;
      if (own != Case.EMPTY
          && bound.reader.fits(own)
          && bound.reader.fits(other)
          && !bound.reader.agree(own, other)) {
        return true;
      }
    }
    return isEmpty;
  }

  /** A column that is empty so far may have values further down. */
  private boolean fits(ValueReader reader, SourceColumn column) {
    List<Object> values = values(reader, column);
    return values.isEmpty()
        ? !isWhole
        : 2 * values.stream().filter(reader::fits).count() >= values.size();
  }

  private List<Object> values(ValueReader reader, SourceColumn column) {
    return rows.stream()
        .map(cells -> read(reader, column, cells, conventions))
        .filter(value -> value != ValueReader.MISSING)
        .toList();
  }

  /** A date is a date, even if nothing says whether its day or its month is first. */
  private static Object read(
      ValueReader reader, SourceColumn column, String[] cells, FileConventions conventions) {
    Object value = reader.read(column.text(cells), null, conventions, false);
    return value instanceof ValueFault
        ? reader.read(column.text(cells), null, conventions, true)
        : value;
  }

  private LooseNames names() {
    return binding.parts.match().names().loose();
  }
}
