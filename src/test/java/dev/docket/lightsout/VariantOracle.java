package dev.docket.lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.Neighbours;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lights Out under any rules, done the slow and obvious way. It shares no code with the solvers or
 * the generator, and its boards are plain text, such as {@code 120/0x1}.
 *
 * @param neighbours a pattern's name, or a mask
 */
public record VariantOracle(int states, String neighbours, boolean wrap) {
  /** A board's fewest taps, and how many solutions have that many. */
  public record Shortest(int taps, long solutions) {}

  /** Returns the same puzzle as docket holds it. */
  public Puzzle puzzle(String board, @Nullable String target) {
    DigitGrid grid = DigitGrid.parse(board);
    Neighbours named = Neighbours.named(neighbours);
    Neighbours pattern = named == null ? Neighbours.of(Grid.parse(neighbours)) : named;
    Rules rules = new Rules(Size.of(grid), states, pattern, wrap, grid.holes());
    return new Puzzle(rules, grid, target == null ? null : DigitGrid.parse(target));
  }

  public static String blank(int rows, int columns) {
    return String.join("/", Collections.nCopies(rows, "0".repeat(columns)));
  }

  private boolean reaches(int down, int right) {
    boolean itself = down == 0 && right == 0;
    return switch (neighbours) {
      case "plus" -> Math.abs(down) + Math.abs(right) <= 1;
      case "x" -> itself || Math.abs(down * right) == 1;
      case "square" -> Math.abs(down) <= 1 && Math.abs(right) <= 1;
      case "knight" -> itself || Math.abs(down * right) == 2;
      case "line" -> down == 0 || right == 0;
      default -> {
        String[] mask = neighbours.split("/", -1);
        int row = down + mask.length / 2;
        int column = right + mask[0].length() / 2;
        yield row >= 0
            && row < mask.length
            && column >= 0
            && column < mask[0].length()
            && mask[row].charAt(column) == '1';
      }
    };
  }

  /** Returns the places in a board's text that a tap at one place changes. */
  private Set<Integer> reach(String board, int tap) {
    int width = board.contains("/") ? board.indexOf('/') : board.length();
    int height = (board.length() + 1) / (width + 1);
    int far = neighbours.equals("line") ? Math.max(width, height) : 2;
    Set<Integer> places = new HashSet<>();
    for (int down = -far; down <= far; down++) {
      for (int right = -far; right <= far; right++) {
        int row = tap / (width + 1) + down;
        int column = tap % (width + 1) + right;
        if (reaches(down, right)
            && (wrap || (row >= 0 && row < height && column >= 0 && column < width))) {
          places.add(Math.floorMod(row, height) * (width + 1) + Math.floorMod(column, width));
        }
      }
    }
    places.removeIf(place -> board.charAt(place) == 'x');
    return places;
  }

  private static int[] openPlaces(String board) {
    return IntStream.range(0, board.length())
        .filter(i -> Character.isDigit(board.charAt(i)))
        .toArray();
  }

  private void add(char[] board, Set<Integer> places, int times) {
    places.forEach(place -> board[place] = (char) ('0' + (board[place] - '0' + times) % states));
  }

  /** Returns the board after each cell is tapped as often as {@code taps} says. */
  public String play(String board, String taps) {
    assertThat(taps.replaceAll("\\d", "0")).as("the holes").isEqualTo(board.replaceAll("\\d", "0"));
    char[] after = board.toCharArray();
    for (int place : openPlaces(board)) {
      add(after, reach(board, place), taps.charAt(place) - '0');
    }
    return new String(after);
  }

  /** Returns every board from which a target can be reached, by trying every set of taps. */
  public Map<String, Shortest> allBoards(String target) {
    int[] places = openPlaces(target);
    List<Set<Integer>> reaches = Arrays.stream(places).mapToObj(tap -> reach(target, tap)).toList();
    Map<String, Shortest> found = new HashMap<>();
    undo(target.toCharArray(), reaches, 0, found);
    return found;
  }

  private void undo(
      char[] board, List<Set<Integer>> reaches, int taps, Map<String, Shortest> found) {
    if (reaches.isEmpty()) {
      found.merge(
          new String(board),
          new Shortest(taps, 1),
          (a, b) ->
              a.taps == b.taps ? new Shortest(a.taps, a.solutions + 1) : a.taps < b.taps ? a : b);
      return;
    }
    for (int times = 0; times < states; times++) {
      undo(board, reaches.subList(1, reaches.size()), taps + times, found);
      add(board, reaches.get(0), states - 1);
    }
  }

  /** Checks that a solution reaches the target, or that a proof shows that nothing can. */
  public void replay(Puzzle puzzle, Answer answer) {
    String board = puzzle.board().toString();
    String target =
        puzzle.target() == null ? board.replaceAll("\\d", "0") : puzzle.target().toString();
    if (answer instanceof Answer.Solution solution) {
      assertThat(play(board, solution.taps().toString()))
          .as("%s %s", this, board)
          .isEqualTo(target);
      assertThat(solution.lowerBound()).isBetween(0, solution.count());
      return;
    }
    String weights = ((Answer.Unsolvable) answer).proof().toString();
    assertThat(weights.replaceAll("\\d", "0")).isEqualTo(board.replaceAll("\\d", "0"));
    int difference = 0;
    for (int place : openPlaces(board)) {
      int added = reach(board, place).stream().mapToInt(cell -> weights.charAt(cell) - '0').sum();
      assertThat(added % states).as("%s %s", this, board).isZero();
      difference += (weights.charAt(place) - '0') * (board.charAt(place) - target.charAt(place));
    }
    assertThat(difference % states).as("%s %s", this, board).isNotZero();
  }

  /**
   * Returns the text that a board shares with its images, and with no other. The images are its
   * rotations, reflections and shifts that keep the target and take every tap to a tap.
   */
  public Function<String, String> classes(String target) {
    String[] rows = target.split("/", -1);
    int height = rows.length;
    int width = rows[0].length();
    List<int[]> maps = new ArrayList<>();
    for (int code = 0; code < (height == width ? 8 : 4) * (wrap ? height * width : 1); code++) {
      int turn = code % (height == width ? 8 : 4);
      int shift = code / (height == width ? 8 : 4);
      int[] map = IntStream.range(0, target.length()).toArray();
      for (int cell = 0; cell < height * width; cell++) {
        int row =
            ((turn % 2 == 0 ? cell / width : height - 1 - cell / width) + shift / width) % height;
        int column = ((turn % 4 < 2 ? cell % width : width - 1 - cell % width) + shift) % width;
        map[cell + cell / width] =
            turn < 4 ? row * (width + 1) + column : column * (width + 1) + row;
      }
      if (moved(target, map).equals(target) && keepsTaps(target.replace('x', '0'), map)) {
        maps.add(map);
      }
    }
    return board ->
        maps.stream().map(map -> moved(board, map)).min(String::compareTo).orElseThrow();
  }

  private boolean keepsTaps(String board, int[] map) {
    return Arrays.stream(openPlaces(board))
        .allMatch(
            tap ->
                reach(board, map[tap])
                    .equals(
                        reach(board, tap).stream()
                            .map(cell -> map[cell])
                            .collect(Collectors.toSet())));
  }

  private static String moved(String board, int[] map) {
    char[] image = new char[board.length()];
    for (int place = 0; place < image.length; place++) {
      image[map[place]] = board.charAt(place);
    }
    return new String(image);
  }

  /** Returns a board with the same holes, and random states. */
  public String scrambled(String board, Random random) {
    char[] cells = board.toCharArray();
    for (int place : openPlaces(board)) {
      cells[place] = (char) ('0' + random.nextInt(states));
    }
    return new String(cells);
  }
}
