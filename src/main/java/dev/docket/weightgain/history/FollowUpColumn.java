package dev.docket.weightgain.history;

import dev.docket.core.Carried;
import dev.docket.core.Column;
import dev.docket.core.Message;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Warning;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A column of the follow-up list, and how a patient fills it. */
record FollowUpColumn(Column column, Cell<FollowUp> cell) {
  /** Takes a cell's value from something; null leaves it empty. */
  interface Cell<T> {
    @Nullable Object of(T source);
  }

  static List<FollowUpColumn> all(Carried carried) {
    List<FollowUpColumn> all = new ArrayList<>();
    all.add(of("priority", Column.Type.WORD, row -> row.priority().word()));
    all.add(of(Labels.ID, Column.Type.TEXT, FollowUp::id));
    Set<String> labels = new LinkedHashSet<>(carried.keep());
    carried.groupBy().ifPresent(labels::add);
    labels.remove(Labels.ID);
    for (String label : labels) {
      all.add(of(label, Column.Type.TEXT, row -> row.label(label)));
    }
    all.add(of("reasons", Column.Type.CODES, FollowUp::reasons));
    all.add(ofLatest("visit_date", Column.Type.DATE, Weighing::date));
    all.add(
        ofLatest("verdict", Column.Type.WORD, last -> last.assessment().rating().kind().name()));
    all.add(ofLatest("previous_verdict", Column.Type.WORD, Weighing::previousWord));
    all.add(ofLatest("gain_kg", Column.Type.DECIMAL, last -> last.assessment().gainKg()));
    all.add(ofLatest("kg_per_week", Column.Type.DECIMAL, Weighing::kgPerWeek));
    all.add(of("weeks_now", Column.Type.INTEGER, row -> isDated(row) ? row.dayNow() / 7 : null));
    all.add(of("days_now", Column.Type.INTEGER, row -> isDated(row) ? row.dayNow() % 7 : null));
    all.add(ofLatest("warnings", Column.Type.CODES, FollowUpColumn::warnings));
    return all;
  }

  private static FollowUpColumn of(String name, Column.Type type, Cell<FollowUp> cell) {
    return new FollowUpColumn(new Column(name, type), cell);
  }

  private static FollowUpColumn ofLatest(String name, Column.Type type, Cell<Weighing> cell) {
    return of(name, type, row -> row.latest() == null ? null : cell.of(row.latest()));
  }

  private static List<Message> warnings(Weighing latest) {
    return latest.assessment().warnings().stream().map(Warning::message).toList();
  }

  private static boolean isDated(FollowUp row) {
    return row.dayNow() != Gestation.UNKNOWN;
  }
}
