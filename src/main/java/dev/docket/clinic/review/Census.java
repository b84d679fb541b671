package dev.docket.clinic.review;

import static dev.docket.messages.Bundles.REVIEW;

import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.ListState;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.RosterCheck;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.core.Message;
import dev.docket.core.SetupException;
import dev.docket.core.Tally;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Counts women and pregnancies by team and month, one patient at a time. */
final class Census {
  private static final int STALLED_AFTER_DAYS = 7;

  private final Review review;
  private final List<ReviewPeriod> months;
  private final SortedMap<String, List<IndicatorCounts>> byGroup = new TreeMap<>();
  private final Map<String, LocalDate> seenFrom = new HashMap<>();

  /** The job's kept and group columns for which no patient has had a text so far. */
  private final Set<String> unstored = new LinkedHashSet<>();

  private long visits;
  private long pregnancies;
  private long undatedWomen;

  Census(Review review) {
    this.review = review;
    months = review.period().months();
    unstored.addAll(review.carried().keep());
    review.carried().groupBy().ifPresent(unstored::add);
  }

  void count(Patient patient, List<ListState> states) {
    ReviewPeriod period = review.period();
    List<ReviewedPregnancy> underWay = new ArrayList<>();
    boolean dated = false;
    for (ReviewedPregnancy pregnancy : review.pregnanciesOf(patient)) {
      seenFrom.merge(review.groupOf(patient, period.to()), pregnancy.seenFrom(), Days::earlier);
      dated |= pregnancy.lastPeriod() != null;
      for (Weighing visit : pregnancy.visits()) {
        visits += period.contains(visit.date()) ? 1 : 0;
      }
      if (pregnancy.isUnderWayIn(period)) {
        underWay.add(pregnancy);
      }
    }
    pregnancies += underWay.size();
    undatedWomen += underWay.isEmpty() && !dated && isOnRoster(patient) ? 1 : 0;
    ActCalls calls = new ActCalls(states, patient.contacts(), review);
    for (int month = 0; month < months.size(); month++) {
      List<Indicator> counted = indicators(underWay, months.get(month));
      counted.addAll(calls.in(months.get(month)));
      for (Indicator indicator : counted) {
        countsOf(review.groupOf(patient, months.get(month).to())).get(month).add(indicator);
      }
    }
    unstored.removeIf(column -> !patient.labels().get(column).isEmpty());
  }

  Figures figures() {
    LocalDate earliest = seenFrom.values().stream().reduce(review.lastNight(), Days::earlier);
    List<IndicatorCounts> total = noCounts();
    List<GroupFigures> groups = new ArrayList<>();
    byGroup.forEach(
        (name, counts) -> {
          groups.add(new GroupFigures(name, counts, seenFrom.getOrDefault(name, earliest)));
          for (int month = 0; month < months.size(); month++) {
            total.get(month).addAll(counts.get(month));
          }
        });
    return new Figures(
        review.period(),
        review.lastNight(),
        new GroupFigures(GroupFigures.ALL, total, earliest),
        review.carried().groupBy().isPresent() ? groups : List.of(),
        visits,
        pregnancies,
        notices(earliest));
  }

  /** Returns what a woman adds to one month. She counts once, even with two pregnancies in it. */
  private static List<Indicator> indicators(List<ReviewedPregnancy> hers, ReviewPeriod month) {
    List<Indicator> counted = new ArrayList<>();
    boolean inCare = false;
    boolean weighed = false;
    Weighing last = null;
    for (ReviewedPregnancy pregnancy : hers) {
      if (month.contains(pregnancy.closedOn())) {
        counted.addAll(pregnancy.closing());
      }
      if (pregnancy.isInCareIn(month)) {
        inCare = true;
        weighed |= pregnancy.wasWeighedBetween(month.from(), month.to());
        Weighing trusted = pregnancy.lastTrustedIn(month);
        if (trusted != null && (last == null || trusted.date().isAfter(last.date()))) {
          last = trusted;
        }
      }
    }
    if (inCare) {
      counted.add(Indicator.WOMEN);
    }
    if (weighed) {
      counted.add(Indicator.WEIGHED);
      counted.add(last == null ? Indicator.UNRATED : Indicator.of(last.assessment().rating()));
    }
    return counted;
  }

  private boolean isOnRoster(Patient patient) {
    return patient.entries().stream()
        .flatMap(entry -> entry.rosters().stream())
        .anyMatch(roster -> review.period().contains(roster.day()));
  }

  private List<IndicatorCounts> countsOf(String group) {
    List<IndicatorCounts> counts = byGroup.computeIfAbsent(group, name -> noCounts());
    if (byGroup.size() > Tally.MAX_GROUPS) {
      String column = review.carried().groupBy().orElseThrow();
      throw new SetupException(REVIEW.get("too-many-groups", column, (long) Tally.MAX_GROUPS));
    }
    return counts;
  }

  private List<IndicatorCounts> noCounts() {
    return Stream.generate(IndicatorCounts::new).limit(months.size()).toList();
  }

  /** Says what would make a reader misjudge the figures. None of it names a patient. */
  private List<Message> notices(LocalDate historyStart) {
    List<Message> notices = new ArrayList<>();
    if (pregnancies == 0) {
      notices.add(REVIEW.get("empty-period"));
    }
    if (historyStart.isAfter(review.period().from())) {
      notices.add(REVIEW.get("history-starts", historyStart));
    }
    if (review.lastNight().isBefore(review.period().to())) {
      notices.add(REVIEW.get("history-ends", review.lastNight()));
    }
    LocalDate end = Days.earlier(review.period().to(), review.lastNight());
    for (RosterCheck newest : review.newestRosters()) {
      Roster roster = newest.roster();
      if (newest.state() != RosterCheck.State.RETIRED
          && Days.between(roster.day(), end) > STALLED_AFTER_DAYS) {
        notices.add(REVIEW.get("roster-stalled", roster.team(), roster.day()));
      }
    }
    if (undatedWomen > 0) {
      notices.add(REVIEW.get("undated-women", undatedWomen));
    }
    if (pregnancies > 0) {
      unstored.forEach(column -> notices.add(REVIEW.get("column-not-stored", column)));
    }
    return notices;
  }
}
