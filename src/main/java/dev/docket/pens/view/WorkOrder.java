package dev.docket.pens.view;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Move;
import dev.docket.pens.Changes;
import dev.docket.pens.LayoutCheck;
import dev.docket.pens.LineNames;
import dev.docket.pens.Reserve;
import dev.docket.report.Words;
import dev.docket.report.html.Shortened;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one reserve's sheet shows. Thousands of these may wait to be drawn, so it keeps a reserve
 * only if that is small enough to draw.
 */
public final class WorkOrder {
  /** Beyond this, pens are too small to tell apart on a page. */
  private static final int LONGEST_SIDE = 40;

  /** Beyond this, one order would take a large share of the page's bytes. */
  private static final int MOST_MOVES = 5000;

  private static final int MOST_CHANGES = 24;
  private static final int LONGEST_NAME = 60;

  /** One move in words. The animal is empty if it has no name. */
  public record Step(String animal, String way) {}

  private final Words words;
  private final int rows;
  private final int columns;
  private final int moveCount;
  private final long walk;
  private final boolean possible;
  private final LineNames labels;
  private final List<Move> moves;
  private final List<String> movers = new ArrayList<>();
  private final List<Message> changes;
  private final @Nullable LayoutCheck drawn;

  WorkOrder(LayoutCheck found, Words words) {
    Reserve reserve = found.reserve();
    this.words = words;
    rows = reserve.rows().size();
    columns = reserve.columns().size();
    moveCount = found.plan().size();
    walk = found.plan().walk();
    possible = found.isPossible();
    labels = reserve.labels();
    moves = moveCount <= MOST_MOVES ? found.plan() : List.of();
    for (int i = 0; i < moves.size() && reserve.residents().areNamed(); i++) {
      movers.add(Messages.excerpt(reserve.residents().nameAt(moves.get(i).from()), LONGEST_NAME));
    }
    changes = Changes.in(reserve, MOST_CHANGES);
    drawn = Math.max(rows, columns) <= LONGEST_SIDE ? found : null;
  }

  public boolean isPossible() {
    return possible;
  }

  /** Draws the layout as it stands, with the moves numbered; null if it is too large to draw. */
  public @Nullable PenDrawing before() {
    return drawn == null
        ? null
        : new PenDrawing(drawn.reserve(), moves, drawn.reserve().animals(), false);
  }

  /** Draws the layout after the moves; null if it is too large to draw, or there is no plan. */
  public @Nullable PenDrawing after() {
    if (drawn == null || drawn.repaired() == null) {
      return null;
    }
    return new PenDrawing(drawn.reserve(), moves, drawn.repaired().ones(), true);
  }

  public String tooLargeToDraw() {
    return words.say("too-large", rows, columns);
  }

  public String heading() {
    return words.say("moves-and-walk", (long) moveCount, walk);
  }

  /** Returns every move, or none if they are too many for a page. */
  public List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      Move move = moves.get(i);
      String animal = movers.isEmpty() ? "" : words.of(movers.get(i));
      steps.add(
          new Step(animal, words.of(labels.arrow(move, !animal.isEmpty()), Shortened.SENTENCE)));
    }
    return steps;
  }

  /** Returns the length of the longest step, which sets the width of the list's columns. */
  public static int widest(List<Step> steps) {
    return steps.stream().mapToInt(step -> (step.animal() + step.way()).length()).max().orElse(0);
  }

  public String tooManyToList() {
    return words.say("too-many-moves", (long) MOST_MOVES);
  }

  /** Returns what has changed since the previous layout; empty if nothing is known to have. */
  public String changes() {
    return String.join(
        "; ", changes.stream().map(change -> words.of(change, Shortened.SENTENCE)).toList());
  }
}
