package dev.docket.pens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Checks an assessment as a keeper would: by walking the pens, with none of the solver's code. */
public final class Keeper {
  private static final Pattern STARVED =
      Pattern.compile(
          "(row|column)s? (.+) needs? (\\d+) animals?, but (?:its|their) open pens and the"
              + " (row|column) quotas allow (\\d+)");

  private Keeper() {}

  /** Makes each move in order, and checks that the result is the one promised and is in quota. */
  public static void replay(Reserve reserve, List<Move> plan, String repaired) {
    char[][] pens = pensOf(reserve);
    for (Move move : plan) {
      char[] from = pens[move.from().row() - 1];
      char[] to = pens[move.to().row() - 1];
      if (from[move.from().column() - 1] != '1' || to[move.to().column() - 1] != '0') {
        throw new AssertionError(move + " cannot be made");
      }
      from[move.from().column() - 1] = '0';
      to[move.to().column() - 1] = '1';
    }
    assertThat(Arrays.stream(pens).map(String::new).collect(Collectors.joining("/")))
        .isEqualTo(repaired);
    int[] inColumn = new int[pens[0].length];
    for (int row = 0; row < pens.length; row++) {
      int inRow = 0;
      for (int column = 0; column < inColumn.length; column++) {
        inRow += pens[row][column] == '1' ? 1 : 0;
        inColumn[column] += pens[row][column] == '1' ? 1 : 0;
      }
      assertThat(inRow).isEqualTo(reserve.rows().quota(row));
    }
    assertThat(inColumn).containsExactly(quotas(reserve.columns()));
  }

  /** Works out the numbers in an English reason again, and checks that they prove its point. */
  static void confirm(Reserve reserve, String reason) {
    String plain = reason.replaceAll("(?<=\\d),(?=\\d)", "");
    int byRows = Arrays.stream(quotas(reserve.rows())).sum();
    int byColumns = Arrays.stream(quotas(reserve.columns())).sum();
    long animals = reserve.pens().toString().chars().filter(pen -> pen == '1').count();
    if (byRows != byColumns) {
      assertThat(plain)
          .matches(
              "the quotas add up to %d over %d rows?, but to %d over %d columns?"
                  .formatted(
                      byRows, reserve.animals().rows(), byColumns, reserve.animals().columns()));
    } else if (animals != byRows) {
      assertThat(plain).matches(animals + " animals?, but the quotas add up to " + byRows);
    } else {
      confirmStarved(reserve, plain);
    }
  }

  private static void confirmStarved(Reserve reserve, String reason) {
    Matcher said = STARVED.matcher(reason);
    assertThat(said.matches()).as(reason).isTrue();
    assertThat(said.group(4)).isNotEqualTo(said.group(1));
    boolean byRow = said.group(1).equals("row");
    Lines named = byRow ? reserve.rows() : reserve.columns();
    Lines crossing = byRow ? reserve.columns() : reserve.rows();
    List<Integer> lines = linesIn(said.group(2));
    char[][] pens = pensOf(reserve);
    int needed = lines.stream().mapToInt(named::quota).sum();
    int allowed = 0;
    for (int other = 0; other < crossing.size(); other++) {
      int open = 0;
      for (int line : lines) {
        open += (byRow ? pens[line][other] : pens[other][line]) == 'x' ? 0 : 1;
      }
      allowed += Math.min(open, crossing.quota(other));
    }
    assertThat(Integer.parseInt(said.group(3))).as(reason).isEqualTo(needed).isGreaterThan(allowed);
    assertThat(Integer.parseInt(said.group(5))).as(reason).isEqualTo(allowed);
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

  private static int[] quotas(Lines lines) {
    return IntStream.range(0, lines.size()).map(lines::quota).toArray();
  }

  private static char[][] pensOf(Reserve reserve) {
    return Arrays.stream(reserve.pens().toString().split("/", -1))
        .map(String::toCharArray)
        .toArray(char[][]::new);
  }
}
