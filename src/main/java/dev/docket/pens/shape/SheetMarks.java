package dev.docket.pens.shape;

import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the texts in one sheet's pens mean. Besides the known marks, a sheet may use one mark of its
 * own, or write each animal's name in its pen.
 */
final class SheetMarks {
  static final char UNKNOWN = '?';

  /** A sheet with a few slips is still a sheet, and is rejected for the first of them. */
  private static final double KNOWN_SHARE = 0.7;

  private final Map<String, Integer> counts = new HashMap<>();

  /** The character of each text in a layout: 1 for an animal, 0 if empty, x if closed. */
  private final Map<String, Character> meanings = new HashMap<>();

  private boolean areNames;
  private boolean crossIsClosed;

  SheetMarks(SheetFrame frame) {
    for (int row = 0; row < frame.rows().size(); row++) {
      for (int column = 0; column < frame.columns().size(); column++) {
        counts.merge(frame.cell(row, column), 1, Integer::sum);
      }
    }
    List<String> animals = new ArrayList<>();
    List<String> unknown = new ArrayList<>();
    for (String text : counts.keySet()) {
      char meaning = known(text);
      meanings.put(text, meaning);
      if (meaning == '1' || meaning == UNKNOWN) {
        (meaning == '1' ? animals : unknown).add(text);
      }
    }
    if (animals.isEmpty()) {
      adopt(unknown);
    } else if (animals.contains("1") && animals.stream().allMatch(text -> text.matches("[1xX]"))) {
      // Beside ones, a cross means what it does in every other grid.
      animals.remove("1");
      animals.forEach(cross -> meanings.put(cross, 'x'));
      crossIsClosed = !animals.isEmpty();
    }
  }

  private static char known(String text) {
    if (PlacementWords.has("yes", text)) {
      return '1';
    } else if (PlacementWords.has("closed", text)) {
      return 'x';
    }
    boolean empty =
        CellText.isMissing(text)
            || PlacementWords.has("no", text)
            || PlacementWords.has("empty", text);
    return empty ? '0' : UNKNOWN;
  }

  /** Takes unknown texts for animals if they are all one mark, or all different names. */
  private void adopt(List<String> unknown) {
    if (unknown.isEmpty() || unknown.stream().anyMatch(CellText::startsWithDigit)) {
      return;
    }
    boolean oneMark = unknown.stream().allMatch(unknown.get(0)::equalsIgnoreCase);
    areNames = !oneMark && unknown.stream().allMatch(text -> counts.getOrDefault(text, 0) == 1);
    if (oneMark || areNames) {
      unknown.forEach(text -> meanings.put(text, '1'));
    }
  }

  /** Returns a pen's character in a layout, or {@link #UNKNOWN}. */
  char read(String text) {
    return meanings.getOrDefault(text, UNKNOWN);
  }

  boolean areNames() {
    return areNames;
  }

  boolean crossIsClosed() {
    return crossIsClosed;
  }

  boolean hasEmptyCells() {
    return counts.containsKey("");
  }

  /** Tells whether it has animals, and few filled cells that mean nothing. */
  boolean areMostlyKnown() {
    long filled = 0;
    long known = 0;
    for (Map.Entry<String, Integer> text : counts.entrySet()) {
      if (!text.getKey().isEmpty()) {
        filled += text.getValue();
        known += read(text.getKey()) == UNKNOWN ? 0 : text.getValue();
      }
    }
    return meanings.containsValue('1') && known >= KNOWN_SHARE * filled;
  }
}
