package dev.docket.pens.shape;

import static dev.docket.messages.Bundles.PEN_SHAPES;
import static dev.docket.pens.PenLayoutEvaluator.MARKS;
import static dev.docket.pens.PenLayoutEvaluator.PENS;

import dev.docket.core.Messages;
import dev.docket.core.Option;
import dev.docket.core.Question;
import dev.docket.input.bind.Binder;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the texts in one sheet's pens mean. The job's options come first. The rest is settled once
 * for the sheet, since a mark such as a cross depends on the marks beside it.
 */
final class SheetMarks {
  static final char UNKNOWN = '?';

  /** A sheet with a few unknown words is still a sheet, and they are asked about. */
  private static final double KNOWN_SHARE = 0.7;

  /** A table with more unknown texts than this holds data, unless it has quotas. */
  private static final int MOST_UNKNOWN = 10;

  /** The meaning that each of the evaluator's options for marks gives, in their order. */
  private static final String MEANINGS = "10x";

  private final Binder.JobColumns job;
  private final Map<String, Integer> counts = new LinkedHashMap<>();

  /** The character of each text in a layout: 1 for an animal, 0 if empty, x if closed. */
  private final Map<String, Character> meanings = new HashMap<>();

  private final boolean areNames;

  SheetMarks(SheetFrame frame, Binder.JobColumns job) {
    this.job = job;
    for (int row = 0; row < frame.rows().size(); row++) {
      for (int column = 0; column < frame.columns().size(); column++) {
        counts.merge(frame.cell(row, column), 1, Integer::sum);
      }
    }
    counts.keySet().forEach(text -> meanings.put(text, known(text)));
    Map<String, Character> told = told();
    meanings.putAll(told);
    List<String> words = unknown().stream().filter(SheetMarks::couldBeName).toList();
    List<String> marks = meaning('1');
    areNames = frame.isOnlyNumbered() && !words.isEmpty() && pens(words) >= pens(marks);
    if (areNames) {
      // Among names, an x may as well strike a pen out.
      marks.forEach(mark -> meanings.put(mark, UNKNOWN));
      words.forEach(name -> meanings.put(name, '1'));
    } else {
      settleByNeighbours();
    }
    meanings.putAll(told);
  }

  /** Returns what a text means by itself. */
  static char known(String text) {
    if (PlacementWords.has("yes", text)) {
      return '1';
    } else if (PlacementWords.says("closed", text)) {
      return 'x';
    }
    boolean empty =
        CellText.isMissing(text)
            || PlacementWords.has("no", text)
            || PlacementWords.says("empty", text);
    return empty ? '0' : UNKNOWN;
  }

  private static boolean couldBeName(String text) {
    return !CellText.startsWithDigit(text)
        && !CellText.key(text).isEmpty()
        && !PlacementWords.has("ring", text);
  }

  private Map<String, Character> told() {
    Map<String, Character> told = new HashMap<>();
    for (Option option : MARKS) {
      List<String> keys =
          Stream.of(job.option(option).split(",")).map(PlacementWords::key).toList();
      for (String text : counts.keySet()) {
        if (!text.isEmpty() && keys.contains(PlacementWords.key(text))) {
          told.put(text, MEANINGS.charAt(MARKS.indexOf(option)));
        }
      }
    }
    return told;
  }

  private void settleByNeighbours() {
    List<String> animals = meaning('1');
    // Beside other marks, S and N may be "sick" and "night" as well as yes and no.
    if (unknown().stream().anyMatch(SheetMarks::couldBeName)
        || animals.stream().anyMatch(text -> !PlacementWords.has("initial", text))) {
      settle("initial", UNKNOWN);
    }
    if (uses("tick")) {
      settle("cross", '0');
    } else if (uses("one")) {
      settle("cross", 'x');
    } else if (uses("cross")) {
      settle("ring", '0');
    }
  }

  private boolean uses(String kind) {
    return meaning('1').stream().anyMatch(text -> PlacementWords.has(kind, text));
  }

  private void settle(String kind, char meaning) {
    meanings.replaceAll((text, old) -> PlacementWords.has(kind, text) ? meaning : old);
  }

  private List<String> meaning(char meaning) {
    return counts.keySet().stream().filter(text -> read(text) == meaning).toList();
  }

  private List<String> unknown() {
    return meaning(UNKNOWN);
  }

  private long pens(List<String> texts) {
    return texts.stream().mapToLong(text -> counts.getOrDefault(text, 0)).sum();
  }

  /** Returns a pen's character in a layout, or {@link #UNKNOWN}. */
  char read(String text) {
    return meanings.getOrDefault(text, UNKNOWN);
  }

  /** Asks what each of the first unknown texts means. */
  List<Question> questions() {
    Map<String, String> spellings = new LinkedHashMap<>();
    unknown().forEach(text -> spellings.putIfAbsent(PlacementWords.key(text), text));
    return spellings.values().stream().limit(MOST_UNKNOWN).map(this::question).toList();
  }

  private Question question(String text) {
    List<Question.Answer> answers = new ArrayList<>();
    for (Option option : MARKS) {
      String earlier = job.option(option);
      String list = (earlier.isEmpty() ? "" : earlier + ",") + text.replace(',', ' ');
      answers.add(
          new Question.Answer(
              PEN_SHAPES.get("answer." + option.name()), "options", option.name(), list));
    }
    return new Question(
        PENS.name(), PEN_SHAPES.get("ask-mark", Messages.excerpt(text)), List.of(), answers);
  }

  boolean areNames() {
    return areNames;
  }

  boolean crossIsClosed() {
    return uses("one") && meaning('x').stream().anyMatch(text -> PlacementWords.has("cross", text));
  }

  boolean hasEmptyCells() {
    return counts.containsKey("");
  }

  /** Tells whether its pens hold names, or a few words that could be marks. */
  boolean areWords() {
    List<String> unknown = unknown();
    return (areNames || (!unknown.isEmpty() && unknown.size() <= MOST_UNKNOWN))
        && unknown.stream().noneMatch(CellText::startsWithDigit);
  }

  /** Tells whether it has animals and few filled cells that mean nothing, or only one odd mark. */
  boolean areMostlyKnown() {
    List<String> unknown = unknown();
    if (!meanings.containsValue('1')) {
      return areWords() && questions().size() == 1;
    }
    long filled = pens(counts.keySet().stream().filter(text -> !text.isEmpty()).toList());
    return !areNames
        && unknown.size() <= MOST_UNKNOWN
        && filled - pens(unknown) >= KNOWN_SHARE * filled;
  }
}
