package dev.docket.clinic.review;

import static dev.docket.messages.Bundles.REVIEW;

import dev.docket.core.Column;
import dev.docket.core.Listing;
import dev.docket.core.Message;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;

/**
 * What a review counted. It names no patient.
 *
 * @param lastNight the latest {@code asOf} of the history's runs
 * @param groups in order of name; none if the job has no {@code groupBy}
 * @param notices what would make a reader misjudge the figures
 */
public record Figures(
    ReviewPeriod period,
    LocalDate lastNight,
    GroupFigures all,
    List<GroupFigures> groups,
    long visits,
    long pregnancies,
    List<Message> notices) {

  private record GroupMonth(String group, YearMonth month, IndicatorCounts counts) {}

  /** Adds a notice if the history could not read some women's records. */
  public Figures lacking(int unreadableWomen) {
    List<Message> more = new ArrayList<>(notices);
    if (unreadableWomen > 0) {
      more.add(0, REVIEW.get("unreadable-women", unreadableWomen));
    }
    return new Figures(period, lastNight, all, groups, visits, pregnancies, more);
  }

  public Message headline() {
    return REVIEW.get("reviewed", period.from(), period.to(), pregnancies, visits);
  }

  /** Returns a row for each group and month, those of all the groups first. */
  public Listing indicators() {
    List<ReviewPeriod> months = period.months();
    List<GroupFigures> everyGroup = new ArrayList<>(List.of(all));
    everyGroup.addAll(groups);
    ReviewTable<GroupMonth> table =
        new ReviewTable<>(
            "indicators",
            List.of(),
            action -> {
              for (GroupFigures group : everyGroup) {
                for (int i = 0; i < months.size(); i++) {
                  action.accept(
                      new GroupMonth(group.name(), months.get(i).month(), group.months().get(i)));
                }
              }
            });
    table.add("group", Column.Type.TEXT, GroupMonth::group);
    table.add("month", Column.Type.TEXT, row -> row.month().toString());
    for (Indicator indicator : Indicator.values()) {
      table.add(indicator.word(), Column.Type.INTEGER, row -> row.counts().get(indicator));
    }
    return table;
  }
}
