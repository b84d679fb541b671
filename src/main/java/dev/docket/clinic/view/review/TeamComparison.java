package dev.docket.clinic.view.review;

import dev.docket.clinic.review.Figures;
import dev.docket.clinic.review.GroupFigures;
import dev.docket.clinic.review.Indicator;
import dev.docket.clinic.review.IndicatorCounts;
import dev.docket.clinic.review.ReviewPeriod;
import dev.docket.report.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The teams side by side. A woman is in care for several months, so her months cannot be added up,
 * and women are compared in the latest month. Ended pregnancies and alarms are added up over the
 * period.
 */
public final class TeamComparison {
  private static final int MOST_FINDINGS = 6;
  private static final int MOST_NAMES = 5;

  private final Figures figures;
  private final Words words;
  private final List<ReviewPeriod> months;
  private final int latest;
  private final List<GroupFigures> teams;

  /** The sum of the teams with no figure that may be too low, which would flatter the rest. */
  private final Map<Measure, IndicatorCounts> compared = new EnumMap<>(Measure.class);

  TeamComparison(Figures figures, List<GroupFigures> teams, Words words) {
    this.figures = figures;
    this.words = words;
    months = figures.period().months();
    latest = latestMonth();
    this.teams =
        teams.stream()
            .sorted(
                Comparator.comparing((GroupFigures team) -> !weighed(team).isLargeEnough())
                    .thenComparingDouble(team -> weighed(team).fraction()))
            .toList();
    for (Measure measure : Measure.shares()) {
      IndicatorCounts sum = new IndicatorCounts();
      teams.stream()
          .filter(team -> !isYoung(measure, team))
          .forEach(team -> sum.addAll(counts(measure, team)));
      compared.put(measure, sum);
    }
  }

  /** Returns all the teams as one, and then each, from the lowest share of women weighed. */
  public List<GroupFigures> rows() {
    List<GroupFigures> rows = new ArrayList<>(List.of(figures.all()));
    rows.addAll(teams);
    return rows;
  }

  public String name(GroupFigures team) {
    if (team.name().equals(GroupFigures.ALL)) {
      return words.say(teams.isEmpty() ? "all-women" : "all-teams");
    }
    return team.name().isEmpty() ? words.say("no-team") : words.of(team.name(), 80);
  }

  /** Names the days over which a measure is compared. */
  public String when(Measure measure) {
    return new PeriodWording(words).name(measure.addsUp() ? figures.period() : months.get(latest));
  }

  public Bar bar(Measure measure, GroupFigures team) {
    boolean young = isYoung(measure, team);
    return Bar.of(measure, counts(measure, team), compared(measure), young, 0, words);
  }

  /** Returns a sentence for each team and measure in which the team is behind, up to a few. */
  public List<String> findings() {
    List<String> findings = new ArrayList<>();
    for (GroupFigures team : teams) {
      for (Measure measure : Measure.shares()) {
        Bar bar = bar(measure, team);
        if (bar.behind()) {
          Share others = Share.of(measure, compared(measure)).without(share(measure, team));
          findings.add(
              words.say(
                  "behind." + measure.word(),
                  name(team),
                  described(share(measure, team)),
                  when(measure),
                  described(others)));
        }
      }
    }
    int more = findings.size() - MOST_FINDINGS;
    if (more > 0) {
      findings.subList(MOST_FINDINGS, findings.size()).clear();
      findings.add(words.say("more-behind", more));
    }
    return findings;
  }

  /** Says in which measures the teams were compared and none is behind, and who was left out. */
  public List<String> comparisons() {
    List<String> level = new ArrayList<>();
    List<String> sentences = new ArrayList<>();
    for (Measure measure : Measure.shares()) {
      if (!measure.ratesCare() || teams.size() < 2) {
        continue;
      }
      String title = words.say("measure." + measure.word());
      List<GroupFigures> few =
          teams.stream().filter(team -> !share(measure, team).isLargeEnough()).toList();
      List<GroupFigures> young =
          teams.stream()
              .filter(team -> share(measure, team).isLargeEnough() && isYoung(measure, team))
              .toList();
      if (teams.size() - few.size() - young.size() > 1
          && teams.stream().noneMatch(team -> bar(measure, team).behind())) {
        level.add(title + " (" + when(measure) + ")");
      }
      if (!young.isEmpty()) {
        sentences.add(words.say("not-compared.young", title, names(young)));
      }
      if (!few.isEmpty()) {
        sentences.add(words.say("not-compared.few", title, names(few)));
      }
    }
    if (!level.isEmpty()) {
      sentences.add(0, words.say("none-behind", String.join("; ", level)));
    }
    return sentences;
  }

  /** Says how many of a practice's pregnancies are e-SUS's own counts, and how many estimates. */
  public String basis(Measure measure) {
    IndicatorCounts all = counts(measure, figures.all());
    long estimated = measure.estimated(all);
    return words.say(
        "basis",
        words.say("measure." + measure.word()),
        all.get(Indicator.ENDED) - estimated,
        estimated);
  }

  /** Tells whether any of a team's months has an estimate from a history that was too young. */
  boolean isYoung(Measure measure, GroupFigures team) {
    return IntStream.range(0, months.size())
        .anyMatch(
            i -> team.isTooYoungIn(months.get(i)) && measure.estimated(team.months().get(i)) > 0);
  }

  private IndicatorCounts compared(Measure measure) {
    return Objects.requireNonNull(compared.get(measure));
  }

  private String names(List<GroupFigures> some) {
    if (some.size() == teams.size()) {
      return words.say("every-team");
    }
    return some.size() > MOST_NAMES
        ? words.say("so-many-teams", some.size())
        : String.join("; ", some.stream().map(this::name).toList());
  }

  /** Tells whether a month is cut short, by the period or by the history's latest night. */
  boolean isPartial(ReviewPeriod month) {
    return !month.isWholeMonths() || month.to().isAfter(figures.lastNight());
  }

  /** Returns the last month that is not partial; if all are, the last that the history reaches. */
  private int latestMonth() {
    int whole = -1;
    int reached = 0;
    for (int i = 0; i < months.size(); i++) {
      whole = isPartial(months.get(i)) ? whole : i;
      reached = months.get(i).from().isAfter(figures.lastNight()) ? reached : i;
    }
    return whole >= 0 ? whole : reached;
  }

  private String described(Share share) {
    String percent = words.percent(share.part(), share.whole());
    return percent + " (" + words.say("so-many-of", share.part(), share.whole()) + ")";
  }

  private Share weighed(GroupFigures team) {
    return share(Measure.WEIGHED, team);
  }

  private Share share(Measure measure, GroupFigures team) {
    return Share.of(measure, counts(measure, team));
  }

  private IndicatorCounts counts(Measure measure, GroupFigures team) {
    if (!measure.addsUp()) {
      return team.months().get(latest);
    }
    IndicatorCounts sum = new IndicatorCounts();
    team.months().forEach(sum::addAll);
    return sum;
  }
}
