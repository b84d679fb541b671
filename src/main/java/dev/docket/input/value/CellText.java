package dev.docket.input.value;

import dev.docket.core.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Strips a cell or a header of what does not count: blanks, case, accents and punctuation. */
public final class CellText {
  /** The plain letters for U+00E0 to U+00FF. java.text.Normalizer is too slow to load. */
  private static final String UNACCENTED = "aaaaaaæceeeeiiiiðnooooo÷ouuuuyþy";

  static final Vocabulary WORDS = Vocabulary.of(CellText.class);

  private static final String SIGNS = "%²Δ∆<>";

  /** Arabic and full-width marks, and what each stands for. */
  private static final String OTHER_MARKS = "\u066B\u066C．，／－＋：";

  private static final String PLAIN_MARKS = ".,.,/-+:";

  private CellText() {}

  /** Removes the blanks around a cell, and the {@code ="007"} that keeps Excel from retyping it. */
  public static String trim(String cell) {
    boolean bare =
        !cell.isEmpty() && isDigit(cell.charAt(0)) && isDigit(cell.charAt(cell.length() - 1));
    return bare ? cell : trimText(cell);
  }

  private static String trimText(String cell) {
    int from = 0;
    int to = cell.length();
    while (from < to && isBlank(cell.charAt(from))) {
      from++;
    }
    while (from < to && isBlank(cell.charAt(to - 1))) {
      to--;
    }
    if (to - from > 2 && cell.charAt(to - 1) == '"' && cell.startsWith("=\"", from)) {
      return cell.substring(from + 2, to - 1);
    }
    return cell.substring(from, to);
  }

  /** Tells whether a trimmed cell is one of the ways to write "no value". */
  public static boolean isMissing(String text) {
    return MissingMarks.isTyped(text);
  }

  /** Tells whether a cell says "does not know": an answer, although it gives no value. */
  public static boolean saysUnknown(String text) {
    return !text.isEmpty() && WORDS.words("does not know").contains(key(text));
  }

  /** Rewrites the digits of any script, and the marks that go with them, in ASCII. */
  public static String withPlainDigits(String text) {
    char[] plain = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > 0xFF && (Character.isDigit(c) || OTHER_MARKS.indexOf(c) >= 0)) {
        plain = plain == null ? text.toCharArray() : plain;
        int mark = OTHER_MARKS.indexOf(c);
        plain[i] =
            Character.isDigit(c)
                ? Character.forDigit(Character.digit(c, 10), 10)
                : PLAIN_MARKS.charAt(mark);
      }
    }
    return plain == null ? text : new String(plain);
  }

  /** Returns the letters and digits of a name, in lower case and without accents. */
  public static String key(String name) {
    char[] key = name.toCharArray();
    int length = 0;
    for (int i = 0; i < key.length; i++) {
      char c = key[i];
      // ASCII is told apart by hand, because hundreds of names pass here before the JIT starts.
      if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
        key[length++] = c;
      } else if (c >= 'A' && c <= 'Z') {
        key[length++] = (char) (c - 'A' + 'a');
      } else if (c == '°' || c == 'º') {
        // The sign for degrees is often typed for the ordinal in "Nº".
        key[length++] = 'o';
      } else if (c > 0x7F && Character.isLetterOrDigit(c)) {
        char lower = Character.toLowerCase(c);
        key[length++] = lower >= 0xE0 && lower <= 0xFF ? UNACCENTED.charAt(lower - 0xE0) : lower;
      }
    }
    return new String(key, 0, length);
  }

  /** Returns the {@link #key} of each word in a section of a vocabulary. */
  public static Set<String> keys(Vocabulary vocabulary, String section) {
    return vocabulary.words(section).stream().map(CellText::key).collect(Collectors.toSet());
  }

  /**
   * Splits a text at punctuation, at changes of case and around digits, and returns the {@link
   * #key} of each word. A sign that changes what is measured, such as %, is a word too.
   */
  public static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    char[] chars = text.toCharArray();
    int start = 0;
    for (int at = 1; at <= chars.length; at++) {
      if (at == chars.length || startsWord(chars, at)) {
        String word = text.substring(start, at);
        word = SIGNS.indexOf(chars[start]) >= 0 ? word : key(word);
        if (!word.isEmpty()) {
          words.add(word);
        }
        start = at;
      }
    }
    return words;
  }

  private static boolean startsWord(char[] text, int at) {
    char before = text[at - 1];
    char c = text[at];
    if (c >= 'a' && c <= 'z' && before >= 'a' && before <= 'z') {
      return false;
    } else if (!isLetter(before) || !isLetter(c)) {
      return !isDigit(before) || !isDigit(c);
    }
    // The W starts a word in both "gestWeeks" and "GAWeeks".
    boolean lowerFollows = at + 1 < text.length && Character.isLowerCase(text[at + 1]);
    return Character.isUpperCase(c) && (Character.isLowerCase(before) || lowerFollows);
  }

  /** Some systems write an accent as a character of its own, after its letter. */
  private static boolean isLetter(char c) {
    return Character.isLetter(c) || c == '°' || Character.getType(c) == Character.NON_SPACING_MARK;
  }

  /** Returns some texts up to the last that is not empty. */
  public static List<String> withoutEmptyEnd(List<String> texts) {
    int end = texts.size();
    while (end > 0 && texts.get(end - 1).isEmpty()) {
      end--;
    }
    return texts.subList(0, end);
  }

  /** Tells whether a cell starts as a number, a date or a grid does, and no header of a field. */
  public static boolean startsWithDigit(String cell) {
    String text = trim(cell);
    return !text.isEmpty() && Character.isDigit(text.charAt(0));
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static boolean isBlank(char c) {
    return c <= ' '
        || (c >= 0xA0 && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT));
  }

  static int skipBlanks(String text, int from) {
    int at = from;
    while (at < text.length() && isBlank(text.charAt(at))) {
      at++;
    }
    return at;
  }

  static int skipDigits(String text, int from) {
    int at = from;
    while (at < text.length() && isDigit(text.charAt(at))) {
      at++;
    }
    return at;
  }
}
