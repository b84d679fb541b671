package dev.docket.clinic.followup;

import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Labels;
import dev.docket.core.Column;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Rating;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A column of the follow-up list, and how a line fills it. */
record FollowUpColumn(Column column, Cell<Line> cell) {
  /** Takes a cell's value from something; null leaves it empty. */
  interface Cell<T> {
    @Nullable Object of(T source);
  }

  static List<FollowUpColumn> all(List<String> labels) {
    List<FollowUpColumn> all = new ArrayList<>();
    all.add(of("priority", Column.Type.WORD, line -> line.priority().word()));
    all.add(of(Labels.ID, Column.Type.TEXT, Line::id));
    for (String label : new LinkedHashSet<>(labels)) {
      int place = labels.indexOf(label);
      if (!label.equals(Labels.ID)) {
        all.add(of(label, Column.Type.TEXT, line -> line.labels().get(place)));
      }
    }
    int afterLabels = all.size();
    all.add(of("reasons", Column.Type.CODES, Line::reasons));
    all.add(of("visit_date", Column.Type.DATE, latest(Line.Latest::date)));
    all.add(of("verdict", Column.Type.WORD, latest(visit -> word(visit.rating()))));
    all.add(
        of("previous_verdict", Column.Type.WORD, latest(visit -> word(visit.previousRating()))));
    all.add(of("gain_kg", Column.Type.DECIMAL, latest(Line.Latest::gainKg)));
    all.add(of("kg_per_week", Column.Type.DECIMAL, latest(Line.Latest::kgPerWeek)));
    all.add(of("weeks_now", Column.Type.INTEGER, line -> isDated(line) ? line.dayNow() / 7 : null));
    all.add(of("days_now", Column.Type.INTEGER, line -> isDated(line) ? line.dayNow() % 7 : null));
    all.add(of("change", Column.Type.WORD, line -> line.change().word()));
    all.add(of("since", Column.Type.DATE, Line::since));
    all.add(of("weight_kg", Column.Type.DECIMAL, latest(Line.Latest::kg)));
    all.add(of("previous_weight_kg", Column.Type.DECIMAL, latest(Line.Latest::previousKg)));
    all.add(of("contact_date", Column.Type.DATE, call(Line.Call::date)));
    all.add(of("call_again", Column.Type.DATE, Line::callAgain));
    all.add(of("contact_note", Column.Type.TEXT, call(Line.Call::note)));
    all.add(of("warnings", Column.Type.CODES, latest(Line.Latest::warnings)));
    all.add(of("blood_pressure", Column.Type.TEXT, pressure(BloodPressure::text)));
    all.add(of("blood_pressure_date", Column.Type.DATE, pressure(BloodPressure::date)));
    List<Column> columns =
        Column.renamed(
            all.stream().map(FollowUpColumn::column).toList(), i -> i >= 2 && i < afterLabels);
    return IntStream.range(0, all.size())
        .mapToObj(i -> new FollowUpColumn(columns.get(i), all.get(i).cell))
        .toList();
  }

  private static FollowUpColumn of(String name, Column.Type type, Cell<Line> cell) {
    return new FollowUpColumn(new Column(name, type), cell);
  }

  private static Cell<Line> latest(Cell<Line.Latest> cell) {
    return line -> line.latest() == null ? null : cell.of(line.latest());
  }

  private static Cell<Line> pressure(Cell<BloodPressure> cell) {
    return line -> line.pressure() == null ? null : cell.of(line.pressure());
  }

  private static Cell<Line> call(Cell<Line.Call> cell) {
    return line -> line.call() == null ? null : cell.of(line.call());
  }

  private static @Nullable String word(@Nullable Rating rating) {
    return rating == null ? null : rating.kind().name();
  }

  private static boolean isDated(Line line) {
    return line.dayNow() != Gestation.UNKNOWN;
  }
}
