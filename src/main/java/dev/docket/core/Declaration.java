package dev.docket.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What an evaluator says of itself. Dispatch, header matching, help and the tabular reports all
 * follow from this.
 *
 * <p>Its words are these keys of {@code messages}; a missing one falls back on the bare name:
 * {@code title}, {@code about}, {@code field.NAME}, {@code noun.STEM} (a field as a question names
 * it), {@code option.NAME}, {@code OPTION.CHOICE}, {@code verdict.NAME}, {@code column.NAME},
 * {@code COLUMN.WORD}, {@code warning.CODE} (a label with no arguments), {@code breakdown.NAME},
 * {@code BREAKDOWN.KEY} and {@code counter.NAME}.
 *
 * @param required the fields without which a record is rejected before the evaluator sees it
 * @param warnings the codes of the warnings that it can give
 */
public record Declaration(
    String name,
    Messages messages,
    List<Field<?>> required,
    List<Field<?>> optional,
    List<Option> options,
    List<VerdictKind> verdicts,
    List<String> warnings) {

  /** Returns how many values a case has. */
  public int fieldCount() {
    return required.size() + optional.size();
  }

  /** Returns the required fields, then the optional ones: the order of a case's values. */
  public List<Field<?>> fields() {
    List<Field<?>> all = new ArrayList<>(required);
    all.addAll(optional);
    return all;
  }

  /** Returns a verdict's place in {@link #verdicts()}. */
  public int indexOf(VerdictKind kind) {
    for (int i = 0; i < verdicts.size(); i++) {
      if (verdicts.get(i).name().equals(kind.name())) {
        return i;
      }
    }
    throw new IllegalArgumentException("the verdict " + kind.name() + " was not declared");
  }

  /** Returns the words for a key such as {@code verdict.normal}, else its last part. */
  public String label(String key, Language language) {
    Optional<Message> found = messages.find(key);

    if (found.isPresent()) {
      return found.get().in(language);
    }
    return key.equals("title") ? name : key.substring(key.indexOf('.') + 1);
  }
}
