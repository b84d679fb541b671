package dev.docket.input.table;

import dev.docket.input.value.CellText;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Knows the notes that stand under a table, such as "(2 rows)" and "Fonte: e-SUS". A record that
 * was cut short has few cells too, so a note must be marked as one or read as a sentence. A bare
 * name or id is neither.
 */
final class NoteRows {
  private static final int LONGEST_LOOKED_AT = 300;

  /** Loaded only when a file has a short row. */
  private static final class Signs {
    static final Set<String> OPENINGS = CellText.keys(TotalRows.WORDS, "note");
    static final Set<String> LABELS = CellText.keys(TotalRows.WORDS, "note label");
    static final Set<String> COUNTED = CellText.keys(TotalRows.WORDS, "counted");

    static final Pattern MARKED =
        Pattern.compile(
            String.join(
                "|",
                "\\(.* .*\\)", // (2 rows)
                "([*©¹²³†]|//|--|\\(\\d\\)).*\\p{L}{2}.*", // * estimated
                "#.* .*\\p{L}{2}.*", // # a comment, where #12 is an id
                "\\p{L}[\\p{L} .]+: .*", // Fonte: e-SUS
                "\\p{L}+ = \\d+"), // N = 25
            Pattern.DOTALL);

    private Signs() {}
  }

  private NoteRows() {}

  /**
   * Tells whether a row looks like a note.
   *
   * @param first its first column that is not blank
   * @param namedWidth how many cells a record has
   */
  static boolean isNote(String[] cells, int first, int namedWidth) {
    if (cells.length >= namedWidth && !hasFewValues(cells, first)) {
      return false;
    }
    String text = StringUtils.left(CellText.trim(cells[first]), LONGEST_LOOKED_AT);
    String[] words = StringUtils.split(text, " :");
    if (words.length == 0) {
      return false;
    }
    boolean alone = TableRows.countFilled(cells) == 1;
    boolean numbers = false;
    for (int i = first + 1; i < cells.length; i++) {
      numbers |= CellText.startsWithDigit(cells[i]);
    }
    // Page and Fonte are also names, so it takes a colon or a phrase to make them a note.
    boolean opensLikeOne =
        Signs.OPENINGS.contains(CellText.key(words[0]))
            && (text.contains(":") || (alone && words.length > 2));
    return opensLikeOne
        || (!alone && Signs.LABELS.contains(CellText.key(text)))
        || (alone && isCount(words))
        || (!numbers && (isSentence(text, words) || Signs.MARKED.matcher(text).matches()));
  }

  /** Tells whether a row has at most one value after its first, and stops early for a record. */
  private static boolean hasFewValues(String[] cells, int first) {
    int filled = 0;
    for (int i = first + 1; i < cells.length && filled < 2; i++) {
      filled += cells[i].isEmpty() ? 0 : 1;
    }
    return filled < 2;
  }

  /** A name's words start with capitals, but for short ones such as "da" and "van". */
  private static boolean isSentence(String text, String[] words) {
    int signs = text.endsWith(".") || text.contains(" - ") || text.matches(".*\\d.*") ? 1 : 0;
    int ordinary = 0;
    for (String word : words) {
      ordinary += word.length() > 3 && Character.isLowerCase(word.charAt(0)) ? 1 : 0;
    }
    return words.length > 2 && Character.isUpperCase(text.charAt(0)) && ordinary + signs > 1;
  }

  /** Matches "25 registros" and "2 rows selected." */
  private static boolean isCount(String[] words) {
    return words.length > 1
        && CellText.startsWithDigit(words[0])
        && Signs.COUNTED.contains(CellText.key(words[1]));
  }
}
