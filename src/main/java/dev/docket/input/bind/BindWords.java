package dev.docket.input.bind;

import dev.docket.core.Vocabulary;
import dev.docket.input.value.CellText;
import java.util.HashSet;
import java.util.Set;

/** The words that this package recognises in headers. The sets hold {@link CellText#key}s. */
final class BindWords {
  static final Vocabulary ALL = Vocabulary.of(BindWords.class);

  /** Headers such as "Data", which say too little to be matched by their words. */
  static final Set<String> VAGUE = keys("vague");

  /** What follows the slash of a rate, as in "cigarros/dia". */
  static final Set<String> RATES = keys("rates");

  /** The member of a JSON object that holds its number, as in {@code weight.value}. */
  static final Set<String> VALUE_MEMBERS = keys("value members");

  /** Headers such as "unit", whose cells may give the unit of any field. */
  static final Set<String> BARE_UNITS = keys("bare units");

  private BindWords() {}

  private static Set<String> keys(String section) {
    Set<String> keys = new HashSet<>();
    for (String word : ALL.words(section)) {
      keys.add(CellText.key(word));
    }
    return keys;
  }
}
