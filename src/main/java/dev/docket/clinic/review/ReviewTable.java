package dev.docket.clinic.review;

import static dev.docket.messages.Bundles.REVIEW;

import dev.docket.clinic.record.Labels;
import dev.docket.clinic.record.Patient;
import dev.docket.core.Column;
import dev.docket.core.Listing;
import dev.docket.core.Messages;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One of a review's tables, with a row for each {@code T} that its source gives. */
final class ReviewTable<T> implements Listing {
  /** Gives what the rows are about, as often as it is asked. */
  interface RowSource<T> {
    void forEach(Consumer<T> action);
  }

  /** Fills one column of a row; null leaves it empty. */
  interface CellValue<T> {
    @Nullable Object of(T subject);
  }

  private final String name;
  private final List<String> kept;
  private final BitSet keptPlaces = new BitSet();
  private final RowSource<T> source;
  private final List<Column> columns = new ArrayList<>();
  private final List<CellValue<T>> cells = new ArrayList<>();

  /** Starts a table with no columns, that is to include the job's {@code kept} ones. */
  ReviewTable(String name, List<String> kept, RowSource<T> source) {
    this.name = name;
    this.kept = kept.stream().filter(column -> !column.equals(Labels.ID)).toList();
    this.source = source;
  }

  /** Adds a column of docket's own. */
  void add(String column, Column.Type type, CellValue<T> cell) {
    columns.add(new Column(column, type));
    cells.add(cell);
  }

  /** Adds the columns that say who she is: her id, her group and the kept ones. */
  void addPatient(Function<T, Patient> patient, CellValue<T> group) {
    add(Labels.ID, Column.Type.TEXT, row -> patient.apply(row).id());
    add("group", Column.Type.TEXT, group);
    for (String column : kept) {
      keptPlaces.set(columns.size());
      add(column, Column.Type.TEXT, row -> patient.apply(row).labels().get(column));
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Messages messages() {
    return REVIEW;
  }

  @Override
  public List<Column> columns() {
    return Column.renamed(columns, keptPlaces::get);
  }

  @Override
  public void forEach(Consumer<Row> action) {
    source.forEach(subject -> action.accept(column -> cells.get(column).of(subject)));
  }
}
