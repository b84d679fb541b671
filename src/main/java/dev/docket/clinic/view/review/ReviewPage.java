package dev.docket.clinic.view.review;

import dev.docket.clinic.record.Labels;
import dev.docket.clinic.review.Figures;
import dev.docket.clinic.review.GroupFigures;
import dev.docket.clinic.review.Indicator;
import dev.docket.clinic.review.IndicatorCounts;
import dev.docket.clinic.review.ReviewPeriod;
import dev.docket.core.Carried;
import dev.docket.report.KeptColumns;
import dev.docket.report.Words;
import dev.docket.weightgain.Standard;
import java.util.ArrayList;
import java.util.List;

/** What the templates of a review's page show. It is given counts alone, and so names nobody. */
public final class ReviewPage {
  /** The most bars in one measure's charts, which keeps the page small enough to mail. */
  private static final int MOST_BARS = 720;

  /** One month of a team's chart. */
  public record MonthBar(String month, boolean partial, Bar bar) {}

  private final Figures figures;
  private final Standard standard;
  private final Words words;
  private final List<ReviewPeriod> months;
  private final TeamComparison teams;
  private final List<String> notices = new ArrayList<>();

  ReviewPage(Figures figures, Carried carried, Standard standard, Words words) {
    this.figures = figures;
    this.standard = standard;
    this.words = words;
    months = figures.period().months();
    figures.notices().forEach(notice -> notices.add(words.of(notice)));
    boolean personal = carried.groupBy().filter(column -> isPersonal(column, carried)).isPresent();
    if (personal) {
      notices.add(words.say("personal-groups", carried.groupBy().orElseThrow()));
    }
    teams = new TeamComparison(figures, personal ? List.of() : figures.groups(), words);
    if (charted().size() < teams.rows().size()) {
      notices.add(words.say("first-teams", charted().size() - 1L));
    }
  }

  public String title() {
    return words.say("title", new PeriodWording(words).name(figures.period()));
  }

  public List<String> notices() {
    return notices;
  }

  public TeamComparison teams() {
    return teams;
  }

  public int monthCount() {
    return months.size();
  }

  public boolean hasPartialMonth() {
    return months.stream().anyMatch(teams::isPartial);
  }

  /** Returns the teams that get a chart by month. */
  public List<GroupFigures> charted() {
    return teams.rows().stream().limit(MOST_BARS / months.size()).toList();
  }

  public List<MonthBar> bars(Measure measure, GroupFigures team) {
    long scale = scale(measure, team);
    List<MonthBar> bars = new ArrayList<>();
    for (int i = 0; i < months.size(); i++) {
      ReviewPeriod month = months.get(i);
      IndicatorCounts compared = new IndicatorCounts();
      for (GroupFigures peer : figures.groups()) {
        if (measure.estimated(peer.months().get(i)) == 0 || !peer.isTooYoungIn(month)) {
          compared.addAll(peer.months().get(i));
        }
      }
      bars.add(
          new MonthBar(
              new PeriodWording(words).label(month, figures.period()),
              teams.isPartial(month),
              Bar.of(
                  measure,
                  team.months().get(i),
                  compared,
                  team.isTooYoungIn(month),
                  scale,
                  words)));
    }
    return bars;
  }

  /** Returns the indicators that need a key: those of a bar with several parts. */
  public List<String> legend(Measure measure) {
    return measure.parts().size() == 1
        ? List.of()
        : measure.parts().stream().map(Indicator::word).toList();
  }

  /** Returns what a reader must know to read a measure rightly. */
  public List<String> caveats(Measure measure) {
    List<String> caveats = new ArrayList<>();
    if (measure == Measure.GAIN) {
      standard.caveat().ifPresent(caveat -> caveats.add(words.of(caveat)));
    } else if (measure.spansPregnancy()) {
      caveats.add(teams.basis(measure));
      caveats.add(words.say("estimate." + measure.word()));
      caveats.addAll(youngHistory(List.of(measure)));
    }
    return caveats;
  }

  /** Explains the mark on the months in which the history was too young; empty if none has it. */
  public List<String> youngHistory(List<Measure> measures) {
    return teams.rows().stream()
            .anyMatch(team -> measures.stream().anyMatch(measure -> teams.isYoung(measure, team)))
        ? List.of(words.say("young", figures.all().seenFrom()))
        : List.of();
  }

  /** Returns the count that fills a chart. The teams share one, and their total has its own. */
  private long scale(Measure measure, GroupFigures team) {
    long most = 0;
    for (GroupFigures peer :
        team.name().equals(GroupFigures.ALL) ? List.of(team) : figures.groups()) {
      for (IndicatorCounts counts : peer.months()) {
        most = Math.max(most, measure.parts().stream().mapToLong(counts::get).sum());
      }
    }
    return most;
  }

  /** A key of several columns may well include the team's, so only a key of one is personal. */
  private static boolean isPersonal(String column, Carried carried) {
    return column.equalsIgnoreCase(Labels.ID)
        || (carried.key().size() == 1 && column.equalsIgnoreCase(carried.key().get(0)))
        || KeptColumns.contentUnder(column) != KeptColumns.Content.OTHER;
  }
}
