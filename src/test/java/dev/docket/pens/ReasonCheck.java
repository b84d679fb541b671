package dev.docket.pens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Range;
import dev.docket.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Works out the numbers in an English reason again, as the manual tells a keeper to, and checks
 * that they prove its point.
 */
final class ReasonCheck {
  private static final Pattern PINS =
      Pattern.compile("the pins alone are the cause: (.*) \\(pinned: .+\\)");
  private static final Pattern LINES =
      Pattern.compile("(row|column)s? (\\d.*?) (?:needs?|can take|has) ");

  private final Reserve reserve;
  private final String reason;
  private final int animals;

  private ReasonCheck(Reserve reserve, String reason) {
    this.reserve = reserve;
    this.reason = reason.replaceAll("(?<=\\d),(?=\\d)", "");
    this.animals = reserve.animals().count();
  }

  static void confirm(Reserve reserve, String reason) {
    Matcher pins = PINS.matcher(reason);
    if (pins.matches()) {
      new ReasonCheck(reserve, pins.group(1)).confirm();
    } else {
      new ReasonCheck(unpinned(reserve), reason).confirm();
    }
  }

  static Reserve unpinned(Reserve reserve) {
    return reserve.withPinned(Grid.empty(reserve.rows().size(), reserve.columns().size()));
  }

  private void confirm() {
    Matcher named = LINES.matcher(reason);
    if (reason.startsWith("the quotas add up")) {
      boolean rowsWantMore =
          sum(reserve.rows(), Range::least) > sum(reserve.columns(), Range::most);
      int byRows = sum(reserve.rows(), rowsWantMore ? Range::least : Range::most);
      int byColumns = sum(reserve.columns(), rowsWantMore ? Range::most : Range::least);
      proves(
          rowsWantMore || byRows < byColumns,
          reason,
          byRows,
          reserve.rows().size(),
          byColumns,
          reserve.columns().size());
    } else if (reason.contains("add up to")) {
      Lines lines = reason.contains("column") ? reserve.columns() : reserve.rows();
      int least = sum(lines, Range::least);
      int most = sum(lines, Range::most);
      proves(animals < least || animals > most, reason, animals, animals < least ? least : most);
    } else if (named.find()) {
      String rest = reason.substring(0, named.start(2)) + reason.substring(named.end(2));
      confirmLines(named.group(1).equals("row"), linesIn(named.group(2)), rest);
    } else {
      confirmLines(reason.contains("column quotas"), List.of(), reason);
    }
  }

  private void confirmLines(boolean byRow, List<Integer> chosen, String rest) {
    Lines lines = byRow ? reserve.rows() : reserve.columns();
    Lines crossing = byRow ? reserve.columns() : reserve.rows();
    Grid closed = byRow ? reserve.closed() : reserve.closed().transpose();
    Grid pinned = byRow ? reserve.pinned() : reserve.pinned().transpose();
    int needed = chosen.stream().mapToInt(line -> lines.quota(line).least()).sum();
    int most = chosen.stream().mapToInt(line -> lines.quota(line).most()).sum();
    int pinsHere = 0;
    int allowed = 0;
    int neededElsewhere = 0;
    for (int other = 0; other < crossing.size(); other++) {
      int open = 0;
      int pinsElsewhere = 0;
      for (int line = 0; line < lines.size(); line++) {
        int pin = pinned.get(line, other) ? 1 : 0;
        if (chosen.contains(line)) {
          open += closed.get(line, other) ? 0 : 1;
          pinsHere += pin;
        } else {
          pinsElsewhere += pin;
        }
      }
      allowed += Math.min(open, crossing.quota(other).most() - pinsElsewhere);
      neededElsewhere += Math.max(pinsElsewhere, crossing.quota(other).least() - open);
    }
    int total = needed + neededElsewhere;
    if (reason.contains("its quota allows")) {
      proves(pinsHere > most, rest, pinsHere, most);
      return;
    }
    assertThat(reason).contains(byRow ? "the column quotas" : "the row quotas");
    if (reason.contains("room for")) {
      int others = sum(lines, Range::most) - most;
      proves(animals > allowed + others, rest, animals, allowed + others, allowed, others);
    } else if (reason.contains("are needed")) {
      proves(animals < total, rest, animals, total, needed, neededElsewhere);
    } else if (chosen.isEmpty()) {
      proves(animals < total, rest, animals, total);
    } else {
      proves(needed > allowed, rest, needed, allowed);
    }
  }

  private void proves(boolean point, String text, Integer... numbers) {
    assertThat(point).as(reason).isTrue();
    assertThat(Pattern.compile("\\d+").matcher(text).results().map(n -> Integer.valueOf(n.group())))
        .as(reason)
        .containsExactly(numbers);
  }

  private static int sum(Lines lines, ToIntFunction<Range> end) {
    return IntStream.range(0, lines.size()).mapToObj(lines::quota).mapToInt(end).sum();
  }

  private static List<Integer> linesIn(String names) {
    List<Integer> lines = new ArrayList<>();
    for (String name : names.split(", | and ", -1)) {
      String[] ends = name.split(" to ", -1);
      IntStream.range(Integer.parseInt(ends[0]) - 1, Integer.parseInt(ends[ends.length - 1]))
          .forEach(lines::add);
    }
    assertThat(lines).doesNotHaveDuplicates();
    return lines;
  }
}
