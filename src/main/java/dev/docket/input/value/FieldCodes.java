package dev.docket.input.value;

import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.NumberOrText;
import dev.docket.core.Quantity;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What stands for something else in one field: 99.9 for "unknown", or "twin" for 2. */
final class FieldCodes {
  private final List<String> missingTexts = new ArrayList<>();

  /** The codes that are numbers or dates. They match however a cell writes them. */
  private final List<Object> missingValues = new ArrayList<>();

  private final Field<?> field;
  private @Nullable Map<String, String> words;

  FieldCodes(Field<?> field, List<String> jobCodes) {
    this.field = field;
    List<String> codes = new ArrayList<>(jobCodes);
    codes.addAll(field.vocabulary().words(field.stem() + " missing"));
    for (String code : codes) {
      FileConventions plain = FileConventions.NONE;
      Object value =
          switch (field.type()) {
            case DATE -> Dates.read(code, plain, false);
            case DECIMAL, INTEGER, QUANTITY, NUMBER_OR_TEXT -> Numbers.read(code, plain);
            default -> code;
          };
      boolean isValue = value instanceof Decimal || value instanceof LocalDate;
      if (isValue) {
        missingValues.add(value);
      }
      if (!isValue || jobCodes.contains(code)) {
        missingTexts.add(code);
      }
    }
  }

  /** Returns the value that each word stands for; empty for a word that adds nothing. */
  private synchronized Map<String, String> words() {
    if (words == null) {
      words = new HashMap<>();
      for (String entry : field.vocabulary().words(field.stem() + " words")) {
        String word = StringUtils.substringBefore(entry, '=');
        words.put(CellText.key(word), StringUtils.substringAfter(entry, '=').strip());
      }
    }
    return words;
  }

  boolean isMissingText(String text) {
    for (int i = 0; i < missingTexts.size(); i++) {
      if (missingTexts.get(i).equalsIgnoreCase(text)) {
        return true;
      }
    }
    return false;
  }

  boolean isMissingValue(Object value) {
    return !missingValues.isEmpty() && missingValues.contains(comparable(value));
  }

  private static @Nullable Object comparable(Object value) {
    if (value instanceof Quantity quantity) {
      return quantity.amount();
    } else if (value instanceof NumberOrText typed) {
      return typed.number();
    }
    return value instanceof Integer whole ? Decimal.of(whole) : value;
  }

  /** Returns the one value that all of a text's words agree on, as in "2 - twins"; else null. */
  @Nullable String valueOfWords(String text) {
    Set<String> values = new HashSet<>();
    boolean named = false;
    Map<String, String> known = words();
    for (String word : known.isEmpty() ? List.<String>of() : CellText.words(text)) {
      String value = StringUtils.isNumeric(word) ? word : known.get(word);
      if (value == null) {
        return null;
      }
      named |= known.containsKey(word);
      values.add(value);
    }
    values.remove("");
    return named && values.size() == 1 ? values.iterator().next() : null;
  }
}
