package dev.docket.lightsout;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.lightsout.rules.Neighbours;
import dev.docket.lightsout.rules.Puzzle;
import dev.docket.lightsout.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** Puts a puzzle's rules into words, for the terminal, the page and the book. */
public final class RuleWords {
  private RuleWords() {}

  /** Names what differs from the classic game, in a few words each: "3 states", "wrapped". */
  public static List<Message> differences(Puzzle puzzle) {
    Rules rules = puzzle.rules();
    List<Message> words = new ArrayList<>();
    if (rules.states() > 2) {
      words.add(LightsOutMessages.get("short.states", rules.states()));
    }
    if (!rules.neighbours().isPlus()) {
      String mask = Messages.excerpt(rules.neighbours().name());
      words.add(LightsOutMessages.get("short." + pattern(rules), mask));
    }
    if (rules.wrap()) {
      words.add(LightsOutMessages.get("short.wrap"));
    }
    if (rules.holes() != null) {
      words.add(LightsOutMessages.get("short.holes"));
    }
    if (puzzle.target() != null) {
      words.add(LightsOutMessages.get("short.target"));
    }
    return words;
  }

  /** States the rules in full sentences, for a player who is shown the board and the target. */
  public static List<Message> sentences(Puzzle puzzle) {
    List<Message> sentences = new ArrayList<>(ofTap(puzzle.rules()));
    if (puzzle.rules().holes() != null) {
      sentences.add(LightsOutMessages.get("rule.holes"));
    }
    sentences.add(aim(puzzle));
    return sentences;
  }

  /** Says what a tap does, in a sentence or two. */
  public static List<Message> ofTap(Rules rules) {
    String mask = Messages.excerpt(rules.neighbours().name());
    Message reach = LightsOutMessages.get("reach." + pattern(rules), mask);
    String code = rules.states() == 2 ? "rule.flips" : "rule.adds";
    Message tap = LightsOutMessages.get(code, reach, rules.states() - 1);
    return rules.wrap() ? List.of(tap, LightsOutMessages.get("rule.wrap")) : List.of(tap);
  }

  public static Message aim(Puzzle puzzle) {
    if (puzzle.target() != null) {
      return LightsOutMessages.get("rule.target");
    }
    return LightsOutMessages.get(puzzle.rules().states() == 2 ? "rule.all-off" : "rule.all-zero");
  }

  private static String pattern(Rules rules) {
    Neighbours neighbours = rules.neighbours();
    return neighbours.isPlus() ? "plus" : neighbours.isNamed() ? neighbours.name() : "mask";
  }
}
