package dev.docket.input.value;

import java.util.List;
import java.util.Set;

/** The ways to write "no value" that hold in any file. Every text given here is trimmed. */
public final class MissingMarks {
  private static final List<String> TYPED = CellText.WORDS.words("missing");
  private static final Set<String> EXPORTED = Set.copyOf(CellText.WORDS.words("missing value"));
  private static final Set<String> PHRASES = CellText.keys(CellText.WORDS, "missing in words");

  /** A longer cell is no mark, and may be too large to copy. */
  private static final int LONGEST = 60;

  private MissingMarks() {}

  /** Tells whether a text is empty, or a mark such as {@code NA} that nothing is ever named. */
  static boolean isTyped(String text) {
    if (text.isEmpty() || CellText.isDigit(text.charAt(0))) {
      return text.isEmpty();
    }
    for (int i = 0; i < TYPED.size(); i++) {
      if (TYPED.get(i).equalsIgnoreCase(text)) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether a text is no value for a field or a key, as {@code None} and {@code .} are. */
  public static boolean isNoValue(String text) {
    return isTyped(text)
        || (!CellText.isDigit(text.charAt(0))
            && text.length() <= LONGEST
            && (EXPORTED.contains(text) || PHRASES.contains(CellText.key(text))));
  }
}
