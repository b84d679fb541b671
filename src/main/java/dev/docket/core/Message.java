package dev.docket.core;

import java.util.List;

/** Something to tell a person: a stable code and its arguments, put into words at the edge. */
public record Message(Messages bundle, String code, List<Object> arguments) {
  /** Returns the words. They may hold users' text, so the caller escapes them for its medium. */
  public String in(Language language) {
    return bundle.words(this, language);
  }

  /** Returns the English words, which machine-readable output uses whatever the language. */
  @Override
  public String toString() {
    return in(Language.EN);
  }
}
