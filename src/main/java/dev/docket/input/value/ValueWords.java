package dev.docket.input.value;

import dev.docket.core.Vocabulary;

/** The words that this package recognises in cells. */
final class ValueWords {
  static final Vocabulary ALL = Vocabulary.of(ValueWords.class);

  private ValueWords() {}
}
