package dev.docket.clinic.review;

import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.core.Column;
import dev.docket.core.Listing;
import dev.docket.core.Verdict;
import dev.docket.weightgain.GainJudge;
import dev.docket.weightgain.Rating;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lays out {@code visits.csv}: every visit in the period, by patient and then by date. */
final class VisitTable {
  private record JudgedVisit(Patient patient, Weighing weighing, Verdict verdict) {}

  private VisitTable() {}

  static Listing of(Review review) {
    ReviewTable<JudgedVisit> table =
        new ReviewTable<>(
            "visits",
            review.carried().keep(),
            action ->
                review.patients().forEach(stored -> visitsOf(stored.patient(), review, action)));
    table.addPatient(
        JudgedVisit::patient, row -> review.groupOf(row.patient(), row.weighing().date()));
    table.add("visit_date", Column.Type.DATE, row -> row.weighing().date());
    table.add("verdict", Column.Type.WORD, row -> row.verdict().kind().name());
    table.add("weight_kg", Column.Type.DECIMAL, row -> row.weighing().kg());
    table.add(
        "trusted", Column.Type.BOOLEAN, row -> row.weighing().trust() == Weighing.Trust.TRUSTED);
    for (int i = 0; i < GainJudge.COLUMNS.size(); i++) {
      int cell = i;
      Column column = GainJudge.COLUMNS.get(cell);
      table.add(column.name(), column.type(), row -> row.verdict().cell(cell));
    }
    table.add("previous_verdict", Column.Type.WORD, row -> word(row.weighing().previousRating()));
    table.add("kg_per_week", Column.Type.DECIMAL, row -> row.weighing().kgPerWeek());
    table.add("warnings", Column.Type.CODES, row -> row.verdict().warnings());
    return table;
  }

  private static void visitsOf(Patient patient, Review review, Consumer<JudgedVisit> action) {
    for (ReviewedPregnancy pregnancy : review.pregnanciesOf(patient)) {
      for (Weighing visit : pregnancy.visits()) {
        if (review.period().contains(visit.date())) {
          @Nullable Object[] cells = new Object[GainJudge.COLUMNS.size()];
          action.accept(
              new JudgedVisit(patient, visit, GainJudge.verdict(visit.assessment(), cells)));
        }
      }
    }
  }

  private static @Nullable String word(@Nullable Rating rating) {
    return rating == null ? null : rating.kind().name();
  }
}
