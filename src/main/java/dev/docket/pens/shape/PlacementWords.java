package dev.docket.pens.shape;

import dev.docket.core.Vocabulary;
import dev.docket.input.value.CellText;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The headers and marks that these shapes know, by the sections of their vocabulary. */
final class PlacementWords {
  private static final Vocabulary ALL = Vocabulary.of(PlacementWords.class);
  private static final Map<String, List<String>> KEYS = new ConcurrentHashMap<>();

  private static final Pattern REMARK =
      Pattern.compile("(?i)\\s*[(\\[:;,–—].*|\\s+(-|for|until|para|por|até)\\s.*");

  private PlacementWords() {}

  /** Tells whether a text is a word of a section, perhaps with a remark: "closed (repair)". */
  static boolean says(String section, String text) {
    return has(section, REMARK.matcher(text).replaceFirst(""));
  }

  static boolean has(String section, String text) {
    return rank(section, text) >= 0;
  }

  /** Returns a text's place in a section, from 0; negative if it is not there. */
  static int rank(String section, String text) {
    return KEYS.computeIfAbsent(section, PlacementWords::keysOf).indexOf(key(text));
  }

  private static List<String> keysOf(String section) {
    return ALL.words(section).stream().map(PlacementWords::key).toList();
  }

  /** A symbol such as a tick has no letters, and is compared without its emoji selector. */
  static String key(String text) {
    String letters = CellText.key(text);
    return letters.isEmpty() ? CellText.trim(text).replace("\uFE0F", "") : letters;
  }
}
