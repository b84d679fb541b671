package dev.docket.clinic.shape.observations;

import dev.docket.core.Vocabulary;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The sections of {@code vocabulary.txt}. */
final class ObservationWords {
  static final Vocabulary ALL = Vocabulary.of(ObservationWords.class);

  private static final Map<String, List<String>> KEYS = new ConcurrentHashMap<>();

  private ObservationWords() {}

  /** Returns a section's words in order, as {@link CellText#key} writes them. */
  static List<String> keys(String section) {
    List<String> keys = KEYS.get(section);
    if (keys == null) {
      keys = new ArrayList<>();
      for (String word : ALL.words(section)) {
        for (String start : word.startsWith("*") ? keys("*") : List.of("")) {
          keys.add(start + CellText.key(word));
        }
      }
      KEYS.put(section, keys);
    }
    return keys;
  }

  static boolean isIn(String section, String text) {
    return !text.isEmpty() && keys(section).contains(CellText.key(text));
  }

  /** Returns what starts each word's line, by the word. */
  static Map<String, String> tags(String section) {
    Map<String, String> tags = new HashMap<>();
    for (Vocabulary.Term term : ALL.terms(section)) {
      tags.put(term.text(), term.language());
    }
    return tags;
  }
}
