package dev.docket.clinic.view.review;

import dev.docket.clinic.review.Figures;
import dev.docket.clinic.review.GroupFigures;
import dev.docket.clinic.review.IndicatorCounts;
import dev.docket.clinic.review.ReviewPeriod;
import dev.docket.report.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The teams side by side. A woman is in care for several months, so her months cannot be added up,
 * and women are compared in the latest month. A pregnancy ends once, so those are added up over the
 * period.
 */
public final class TeamComparison {
  private static final int MOST_FINDINGS = 6;

  private final Figures figures;
  private final Words words;
  private final List<ReviewPeriod> months;
  private final int latest;
  private final List<GroupFigures> teams;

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
    return new PeriodWording(words)
        .name(measure.spansPregnancy() ? figures.period() : months.get(latest));
  }

  public Bar bar(Measure measure, GroupFigures team) {
    boolean young = team.isTooYoungIn(months.get(0));
    return Bar.of(measure, counts(measure, team), counts(measure, figures.all()), young, 0, words);
  }

  /** Returns a sentence for each team and measure in which the team is behind, up to a few. */
  public List<String> findings() {
    List<String> findings = new ArrayList<>();
    for (GroupFigures team : teams) {
      for (Measure measure : Measure.shares()) {
        Bar bar = bar(measure, team);
        if (bar.behind() && findings.size() < MOST_FINDINGS) {
          Share others = share(measure, figures.all()).without(share(measure, team));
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
    return findings;
  }

  /** Tells whether at least two teams have enough women for a finding. */
  public boolean canCompare() {
    return teams.stream().filter(team -> weighed(team).isLargeEnough()).count() > 1;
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
    if (!measure.spansPregnancy()) {
      return team.months().get(latest);
    }
    IndicatorCounts sum = new IndicatorCounts();
    team.months().forEach(sum::addAll);
    return sum;
  }
}
