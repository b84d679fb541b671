package dev.docket.clinic.review;

import static dev.docket.clinic.record.PregnancyOutcome.BIRTH;
import static dev.docket.clinic.record.PregnancyOutcome.LOSS;
import static dev.docket.clinic.review.Indicator.EARLY_START;
import static dev.docket.clinic.review.Indicator.ENDED;
import static dev.docket.clinic.review.Indicator.EXCLUDED;
import static dev.docket.clinic.review.Indicator.SEVEN_WEIGHINGS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.RosterCheck;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.Teams;
import dev.docket.clinic.record.timeline.PatientTimeline;
import dev.docket.clinic.record.timeline.WeighingRules;
import dev.docket.clinic.record.timeline.WeightTrust;
import dev.docket.clinic.store.Patients;
import dev.docket.core.Carried;
import dev.docket.core.Decimal;
import dev.docket.core.Options;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import dev.docket.weightgain.WeightGainEvaluator;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** One woman's records, with every day counted from her last period. */
class ReviewedPregnancyTest {
  private static final LocalDate LMP = LocalDate.of(2026, 1, 1);
  private static final WeighingRules RULES = rules();

  private final List<Entry> entries = new ArrayList<>();
  private final List<Roster> rosters = new ArrayList<>();
  private Run run = new Run(1, day(400));
  private LocalDate lmp = LMP;

  @ParameterizedTest
  @CsvSource({"153, LOSS, EXCLUDED", "154, BIRTH, ENDED"})
  void anEndWithNoOutcomeIsABirthFrom22Weeks(int end, PregnancyOutcome outcome, Indicator counted) {
    weighed(100);
    ended(end, null);

    assertThat(pregnancy().outcome()).isEqualTo(outcome);
    assertCloses(end, counted);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOSS", "MOVED", "DEATH"})
  void anyOutcomeButABirthIsExcludedAndHasNoFinalGain(PregnancyOutcome outcome) {
    weighed(60, 90, 120, 150, 180, 210, 240);
    ended(250, outcome);

    assertCloses(250, EXCLUDED);
    assertThat(pregnancy().finalWeighing()).isNull();
  }

  @Test
  void anEarlyStartIsBy12w6dAndSevenWeighingsAreOnSevenDaysOfThePregnancy() {
    weighed(91, 120, 150, 180, 210, 240, 240, 290);
    ended(280, BIRTH);
    assertCloses(280, ENDED);

    weighed(90);
    assertCloses(280, ENDED, EARLY_START, SEVEN_WEIGHINGS);
  }

  @Test
  void theFinalWeighingIsTrustedAndWithinFourWeeksOfTheBirth() {
    weighed(251);
    add(visit(275, 96, null), List.of());
    assertThat(pregnancy().finalWeighing()).as("while she is pregnant").isNull();

    ended(280, null);
    assertThat(pregnancy().finalWeighing()).isNull();

    weighed(252);
    assertThat(pregnancy().finalWeighing().date()).isEqualTo(day(252));
  }

  @Test
  void sheIsInCareFromHerFirstWeighingToDay294() {
    weighed(100);

    assertThat(inCareOn(99, 100, 294, 295)).containsExactly(100, 294);
    assertCloses(294, ENDED);
    assertThat(pregnancy().outcome()).isNull();
  }

  @Test
  void aBirthAfterDay294EndsHerPregnancyOnlyOnce() {
    weighed(100);
    ended(297, null);

    assertCloses(294, ENDED);
    assertThat(pregnancy().isUnderWayIn(new ReviewPeriod(day(297), day(310)))).isTrue();
  }

  @Test
  void aLossThatIsNotedLateIsStillALoss() {
    weighed(100);
    Facts noted = Facts.of(LOSS, day(300));
    entries.add(Entry.of(Facts.NO_VISIT, run).with(noted).placed(day(100)));

    assertCloses(294, EXCLUDED);
  }

  @Test
  void aPostnatalConsultationShowsABirth() {
    weighed(270);
    entries.add(
        Entry.of(Facts.NO_VISIT, run)
            .with(new Facts(Facts.NO_VISIT, day(285), null, null, null, 0, null)));

    assertThat(pregnancy().outcome()).isEqualTo(BIRTH);
    assertCloses(285, ENDED);
  }

  @Test
  void aPregnancyThatWasNeverInCareDoesNotEndByTheCalendar() {
    add(visit(null, null, null), List.of());

    assertThat(inCareOn(100)).isEmpty();
    assertThat(pregnancy().closing()).isEmpty();
  }

  @Test
  void leavingTheRosterEndsHerCareUntilAnOutcomeExplainsIt() {
    onRosters(80, 200);
    roster(230);
    assertThat(inCareOn(79, 80, 230, 231)).containsExactly(80, 230);
    assertCloses(230, EXCLUDED);

    ended(260, BIRTH);
    assertThat(inCareOn(230, 231)).containsExactly(230);
    assertCloses(260, ENDED);
  }

  @Test
  void aRosterOrAWeighingBringsHerBack() {
    onRosters(80, 180);
    roster(110);
    roster(200);
    weighed(240);

    assertThat(inCareOn(100, 150, 190, 220, 240, 294)).containsExactly(100, 190, 240, 294);
    assertCloses(294, ENDED);
  }

  @Test
  void leavingAfterDay294ChangesNothing() {
    onRosters(80, 290);
    roster(320);

    assertCloses(294, ENDED);
  }

  @Test
  void aPregnancyThatTheNextOneCutsShortDidNotReachDay294() {
    weighed(60);
    lmp = day(150);
    weighed(220);

    assertCloses(149, EXCLUDED);
  }

  @Test
  void aWomanWithTwoPregnanciesInAMonthCountsOnce() {
    weighed(62);
    ended(63, LOSS);
    lmp = day(80);
    weighed(88);
    Review review =
        new Review(
            new ReviewPeriod(day(59), day(89)),
            Carried.NONE,
            RULES,
            action -> action.accept(new Patients.Stored(Patient.of("her", entries), List.of())),
            teams(),
            List.of(),
            run.asOf(),
            code -> false);

    Figures figures = review.figures();

    assertThat(figures.pregnancies()).isEqualTo(2);
    assertThat(List.of(Indicator.WOMEN, Indicator.WEIGHED, EXCLUDED))
        .allMatch(indicator -> figures.all().months().get(0).get(indicator) == 1);
  }

  @Test
  void theHistoryHasSeenHerFromItsFirstNightUnlessItWasGivenHerPastVisits() {
    run = new Run(1, day(200));
    weighed(120, 210);
    assertThat(pregnancy().seenFrom()).isEqualTo(day(200));

    weighed(60);
    assertThat(pregnancy().seenFrom()).isEqualTo(day(60));
  }

  private void assertCloses(int day, Indicator... counted) {
    assertThat(pregnancy().closedOn()).isEqualTo(day(day));
    assertThat(pregnancy().closing()).containsExactly(counted);
  }

  private List<Integer> inCareOn(Integer... days) {
    return List.of(days).stream()
        .filter(day -> pregnancy().isInCareIn(new ReviewPeriod(day(day), day(day))))
        .toList();
  }

  private ReviewedPregnancy pregnancy() {
    PatientTimeline timeline = new PatientTimeline(Patient.of("her", entries), RULES);
    return ReviewedPregnancy.allOf(timeline, teams()).get(0);
  }

  private void weighed(int... days) {
    for (int day : days) {
      add(visit(day, 60 + day / 40, null), List.of());
    }
  }

  private void ended(int day, PregnancyOutcome outcome) {
    Visit end = visit(null, null, day);
    entries.add(Entry.of(end, run).with(Facts.of(end).with(outcome)));
  }

  private void onRosters(Integer... days) {
    add(visit(null, null, null), List.of(days).stream().map(this::roster).toList());
  }

  private Roster roster(int day) {
    rosters.add(new Roster(rosters.size() + 1, "North", day(day), 1, "", ""));
    return rosters.get(rosters.size() - 1);
  }

  private void add(Visit visit, List<Roster> suppliedBy) {
    Entry entry = Entry.of(visit, run);
    entries.add(new Entry(entry.facts(), run, entry.read(), suppliedBy, null));
  }

  private Visit visit(Integer day, Integer kg, Integer end) {
    return new Visit(
        Decimal.parse("1.60"),
        new Weight(Decimal.of(60), false),
        kg == null ? null : new Weight(Decimal.of(kg), false),
        new Dating(day == null ? null : day(day), null, lmp, Gestation.UNKNOWN, false),
        end == null ? null : day(end),
        null,
        null,
        null);
  }

  private static LocalDate day(int day) {
    return LMP.plusDays(day);
  }

  private static WeighingRules rules() {
    WeightGainEvaluator evaluator = new WeightGainEvaluator();
    Options defaults =
        new Options(evaluator.declaration().options(), Map.of(), path -> Optional.empty());
    return new WeighingRules(evaluator.configure(defaults).rules(), WeightTrust.defaults());
  }

  private Teams teams() {
    return new Teams(
        rosters.stream()
            .map(one -> new RosterCheck(one, RosterCheck.State.BELIEVED, 0, 0, 0))
            .toList());
  }
}
