package dev.docket.input.table;

import dev.docket.core.Vocabulary;
import dev.docket.input.value.CellText;
import java.util.HashSet;
import java.util.Set;

/** This package's vocabulary. */
final class TableWords {
  private static final Vocabulary WORDS = Vocabulary.of(TableWords.class);

  private TableWords() {}

  /** Returns a section's words, as {@link CellText#key} writes them. */
  static Set<String> keys(String section) {
    Set<String> keys = new HashSet<>();
    for (String word : WORDS.words(section)) {
      keys.add(CellText.key(word));
    }
    return keys;
  }
}
