package dev.docket.lightsout.generator;

import static dev.docket.messages.Bundles.GENERATOR;

import dev.docket.core.Findings;
import dev.docket.core.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers what the summary says of a generated set, chapter by chapter. */
final class SetFindings {
  private static final long NO_EARLIER_SETS = -1;

  private final long seed;
  private final Map<String, Object> facts = new LinkedHashMap<>();
  private final List<Map<String, Object>> chapters = new ArrayList<>();
  private final List<Findings.Notice> notices = new ArrayList<>();
  private long earlierBoards = NO_EARLIER_SETS;
  private long ordered;
  private long found;

  SetFindings(long seed) {
    this.seed = seed;
    facts.put("version", PuzzleSet.GENERATOR_VERSION);
    facts.put("seed", seed);
  }

  /** Notes how many boards the earlier sets held, of any kind and with repeats. */
  void excludedBoards(long boards) {
    earlierBoards = boards;
  }

  /**
   * Adds a filled order.
   *
   * @param excluded how many distinct puzzles of the earlier sets it might have repeated
   */
  void add(Chapter chapter, Order order, PuzzleSet set, int excluded) {
    List<Message> grades = new ArrayList<>();
    for (PuzzleSet.Grade grade : set.grades()) {
      grades.add(
          GENERATOR.get("grade", grade.difficulty().label(), grade.count(), grade.taps().words()));
    }
    Map<String, Object> own = facts;
    List<Message> notes = new ArrayList<>();
    if (chapter.title().isEmpty()) {
      notes.add(
          GENERATOR.get(
              "generated", order.kind(), Long.toString(seed), PuzzleSet.GENERATOR_VERSION));
    } else {
      own = new LinkedHashMap<>(Map.of("title", chapter.title()));
      chapters.add(own);
    }
    if (!grades.isEmpty()) {
      String code = chapter.title().isEmpty() ? "grades" : "chapter-grades";
      notes.add(GENERATOR.get(code, grades, order.kind()));
    }
    if (earlierBoards != NO_EARLIER_SETS && chapter.title().isEmpty()) {
      notes.add(GENERATOR.get("excluded", (long) excluded, order.size().toString(), earlierBoards));
    }
    notes.addAll(set.remarks());
    notes.forEach(note -> notices.add(new Findings.Notice(chapter.about(note), false)));
    int made = set.puzzles().size();
    if (made < order.count()) {
      Message shortSet = GENERATOR.get("short-set", (long) made, (long) order.count());
      notices.add(new Findings.Notice(chapter.about(shortSet), true));
    }
    own.putAll(order.facts());
    own.put("excluded", excluded);
    own.put("found", made);
    ordered += order.count();
    found += made;
  }

  Findings build() {
    if (!chapters.isEmpty()) {
      facts.put("count", ordered);
      facts.put("found", found);
      facts.put("chapters", chapters);
      Message opening =
          GENERATOR.get(
              "campaign", chapters.size(), Long.toString(seed), PuzzleSet.GENERATOR_VERSION);
      notices.add(0, new Findings.Notice(opening, false));
      if (earlierBoards != NO_EARLIER_SETS) {
        notices.add(
            1, new Findings.Notice(GENERATOR.get("campaign-excluded", earlierBoards), false));
      }
    }
    return new Findings(Map.of("generator", facts), notices, List.of());
  }
}
