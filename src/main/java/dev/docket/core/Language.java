package dev.docket.core;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** A language of docket's reports. Machine-readable output is the same in all of them. */
public enum Language {
  EN("en"),
  PT_BR("pt-BR");

  private final String tag;

  Language(String tag) {
    this.tag = tag;
  }

  /** Returns the BCP 47 tag, as a job names the language. */
  public String tag() {
    return tag;
  }

  /**
   * Writes a value for people: a message in words, a number, a date, or a list of these. An {@code
   * Integer} is a label, such as a line or a year; a {@code Long} is a count and is grouped by
   * thousands. Anything else is its {@code toString()}.
   */
  public String format(Object value) {
    if (value instanceof Message message) {
      return message.in(this);
    } else if (value instanceof Decimal number) {
      return this == PT_BR ? number.toString().replace('.', ',') : number.toString();
    } else if (value instanceof Long count) {
      StringBuilder digits = new StringBuilder(count.toString());
      for (int at = digits.length() - 3; at > (count < 0 ? 1 : 0); at -= 3) {
        digits.insert(at, this == PT_BR ? '.' : ',');
      }
      return digits.toString();
    } else if (value instanceof LocalDate date && this == PT_BR) {
      return date.format(DateTimeFormatter.ofPattern("dd/MM/uuuu", Locale.ROOT));
    } else if (value instanceof List<?> items) {
      StringJoiner joined = new StringJoiner(", ");
      for (Object item : items) {
        joined.add(format(item));
      }
      return joined.toString();
    }
    return value.toString();
  }
}
