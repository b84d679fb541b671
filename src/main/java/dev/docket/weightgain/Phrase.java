package dev.docket.weightgain;

import java.util.List;

/** Reads a short typed phrase from left to right, ignoring case and the spaces between words. */
final class Phrase {
  static final int NO_NUMBER = -1;
  private static final int MOST_DIGITS = 3;

  private final String text;
  private int at;

  Phrase(String text) {
    this.text = text;
  }

  /** Takes a small whole number, if one comes next; else returns {@link #NO_NUMBER}. */
  int number() {
    skipSpaces();
    int end = at;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    if (end == at || end - at > MOST_DIGITS) {
      return NO_NUMBER;
    }
    int number = Integer.parseInt(text, at, end, 10);
    at = end;
    return number;
  }

  /** Takes one of these signs or whole words, if it comes next. */
  boolean take(List<String> words) {
    skipSpaces();
    for (String word : words) {
      int end = at + word.length();
      if (text.regionMatches(true, at, word, 0, word.length())
          && !(isLetterAt(end - 1) && isLetterAt(end))) {
        at = end;
        return true;
      }
    }
    return false;
  }

  boolean isOver() {
    skipSpaces();
    return at == text.length();
  }

  private boolean isLetterAt(int index) {
    return index < text.length() && Character.isLetter(text.charAt(index));
  }

  private void skipSpaces() {
    while (at < text.length() && Character.isSpaceChar(text.charAt(at))) {
      at++;
    }
  }
}
