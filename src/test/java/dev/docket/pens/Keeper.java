package dev.docket.pens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Move;
import dev.docket.core.Range;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Checks a plan as a keeper would: by walking the pens, with none of the solver's code. */
public final class Keeper {
  private Keeper() {}

  /** Makes each move in order, and checks that the result is the one promised and is in quota. */
  public static void replay(Reserve reserve, List<Move> plan, String repaired) {
    char[][] pens = pensOf(reserve);
    for (Move move : plan) {
      char[] from = pens[move.from().row() - 1];
      char[] to = pens[move.to().row() - 1];
      if (from[move.from().column() - 1] != '1'
          || to[move.to().column() - 1] != '0'
          || reserve.pinned().get(move.from())) {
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
      assertInQuota(inRow, reserve.rows().quota(row));
    }
    for (int column = 0; column < inColumn.length; column++) {
      assertInQuota(inColumn[column], reserve.columns().quota(column));
    }
  }

  private static void assertInQuota(int animals, Range quota) {
    assertThat(animals).isBetween(quota.least(), quota.most());
  }

  private static char[][] pensOf(Reserve reserve) {
    return Arrays.stream(reserve.pens().toString().split("/", -1))
        .map(String::toCharArray)
        .toArray(char[][]::new);
  }
}
