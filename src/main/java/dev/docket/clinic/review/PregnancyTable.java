package dev.docket.clinic.review;

import static dev.docket.core.Column.Type.DATE;
import static dev.docket.core.Column.Type.DECIMAL;
import static dev.docket.core.Column.Type.INTEGER;
import static dev.docket.core.Column.Type.WORD;

import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.timeline.Ending;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.clinic.review.ReviewTable.CellValue;
import dev.docket.core.Listing;
import dev.docket.weightgain.BmiClass;
import dev.docket.weightgain.Gestation;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lays out {@code pregnancies.csv}. A row tells all that is known, even from after the period. */
final class PregnancyTable {
  private PregnancyTable() {}

  static Listing of(Review review) {
    ReviewTable<ReviewedPregnancy> table =
        new ReviewTable<>(
            "pregnancies", review.carried().keep(), action -> underWay(review, action));
    table.addPatient(
        ReviewedPregnancy::patient, row -> review.groupOf(row.patient(), row.closedOn()));
    table.add("lmp", DATE, ReviewedPregnancy::lastPeriod);
    table.add("due_date", DATE, row -> ifKnown(row.lastPeriod(), PregnancyTable::dueDate));
    table.add("in_care_from", DATE, ReviewedPregnancy::inCareFrom);
    table.add("first_weighed", DATE, row -> dayOf(row.prenatal(), 0));
    table.add("last_weighed", DATE, row -> dayOf(row.prenatal(), row.prenatal().size() - 1));
    table.add("left_roster", DATE, ReviewedPregnancy::leftRoster);
    table.add("end_date", DATE, row -> ifKnown(row.ending(), Ending::day));
    table.add("end_basis", WORD, row -> ifKnown(row.ending(), PregnancyTable::basis));
    table.add("outcome", WORD, row -> ifKnown(row.outcome(), PregnancyOutcome::word));
    table.add("bmi_class", WORD, row -> ifKnown(row.bmiClass(), BmiClass::word));
    table.add("weighings", INTEGER, row -> row.prenatal().size());
    table.add(
        "final_gain_kg",
        DECIMAL,
        row -> ifKnown(row.finalWeighing(), last -> last.assessment().gainKg()));
    table.add(
        "final_verdict",
        WORD,
        row -> ifKnown(row.finalWeighing(), last -> last.assessment().rating().kind().name()));
    table.add("early_visits", INTEGER, row -> row.practices().earlyVisits());
    table.add("weight_height_records", INTEGER, row -> row.practices().measurements());
    return table;
  }

  private static void underWay(Review review, Consumer<ReviewedPregnancy> action) {
    review
        .patients()
        .forEach(
            stored ->
                review.pregnanciesOf(stored.patient()).stream()
                    .filter(pregnancy -> pregnancy.isUnderWayIn(review.period()))
                    .forEach(action));
  }

  private static <T> @Nullable Object ifKnown(@Nullable T value, CellValue<T> cell) {
    return value == null ? null : cell.of(value);
  }

  private static LocalDate dueDate(LocalDate lastPeriod) {
    return lastPeriod.plusDays(Gestation.TERM);
  }

  private static @Nullable LocalDate dayOf(List<Weighing> weighings, int index) {
    return weighings.isEmpty() ? null : weighings.get(index).date();
  }

  private static String basis(Ending ending) {
    return switch (ending.basis()) {
      case END_DATE -> "recorded";
      case POSTNATAL_DATE -> "postnatal";
      case NOTED -> "noted";
    };
  }
}
