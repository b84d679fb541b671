package dev.docket.pens;

import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.Move;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Puts an assessment into one sentence, and into the lines that a terminal shows under it. */
final class PlanWording {
  private static final int MOVES_IN_A_SENTENCE = 6;
  private static final int NAMED_MOVES_IN_A_SENTENCE = 2;
  private static final int MOVES_IN_A_LINE = 5;
  private static final int MOVES_ON_A_SCREEN = 200;
  private static final int CHANGES_ON_A_SCREEN = 12;

  private PlanWording() {}

  static Message sentence(LayoutCheck found, boolean withWalk) {
    Plan plan = found.plan();
    if (found.reason() != null) {
      return found.reason();
    } else if (plan.isEmpty()) {
      return PenMessages.get("in-quota");
    }
    long size = plan.size();
    Message moves;
    if (found.reserve().hasNames()) {
      Object named = PenMessages.firstOf(found.namedPlan(), NAMED_MOVES_IN_A_SENTENCE);
      moves = PenMessages.get("plan", size, named);
    } else {
      List<Message> shown = new ArrayList<>();
      for (Move move : plan.subList(0, Math.min(plan.size(), MOVES_IN_A_SENTENCE))) {
        shown.add(PenMessages.get("move", move.from(), move.to()));
      }
      long more = size - shown.size();
      moves = PenMessages.get(more == 0 ? "plan" : "long-plan", size, shown, more);
    }
    return withWalk ? PenMessages.get("with-walk", moves, plan.walk()) : moves;
  }

  /** Lists a plan that is too long for its sentence, and what changed since the previous layout. */
  static List<String> details(LayoutCheck found, Language language) {
    List<String> lines = new ArrayList<>();
    if (found.plan().size() <= MOVES_ON_A_SCREEN) {
      lines.addAll(found.reserve().hasNames() ? namedMoves(found, language) : moves(found.plan()));
    }
    List<Message> changes = Changes.in(found.reserve(), CHANGES_ON_A_SCREEN);
    if (!changes.isEmpty()) {
      Object all = PenMessages.firstOf(changes, changes.size());
      lines.add(PenMessages.get("since-previous", all).in(language));
    }
    return lines;
  }

  private static List<String> namedMoves(LayoutCheck found, Language language) {
    List<Message> moves = found.namedPlan();
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < moves.size() && moves.size() > NAMED_MOVES_IN_A_SENTENCE; i++) {
      lines.add((i + 1) + ". " + moves.get(i).in(language));
    }
    return lines;
  }

  private static List<String> moves(Plan plan) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < plan.size() && plan.size() > MOVES_IN_A_SENTENCE; i += MOVES_IN_A_LINE) {
      List<Move> line = plan.subList(i, Math.min(plan.size(), i + MOVES_IN_A_LINE));
      lines.add(StringUtils.join(line, "  "));
    }
    return lines;
  }
}
