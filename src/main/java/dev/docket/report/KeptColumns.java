package dev.docket.report;

import static dev.docket.messages.Bundles.REPORT;

import dev.docket.core.Language;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;

/**
 * Tells from their headers which of a job's {@code keep} columns hold a name or a phone number. The
 * words that it looks for are in the message bundles, and those of every language count.
 */
public final class KeptColumns {
  /** What a kept column holds. */
  public enum Content {
    NAME,
    PHONE,
    OTHER
  }

  /** One kept column's text in one record. */
  public record Value(String header, String text, Content content) {
    /** Returns its text, led by its header unless a phone's form says what it is. */
    public String labelled() {
      return content == Content.OTHER ? header + ": " + text : text;
    }
  }

  private final List<String> headers;
  private final List<Content> contents = new ArrayList<>();

  public KeptColumns(List<String> headers) {
    this.headers = headers;
    for (String header : headers) {
      contents.add(contentUnder(header));
    }
  }

  public Content content(int column) {
    return contents.get(column);
  }

  /** Returns what to call a record: its name if one is kept, else its id. */
  public String title(String id, List<String> kept) {
    StringJoiner name = new StringJoiner(" ").setEmptyValue(id);
    for (int i = 0; i < kept.size(); i++) {
      if (contents.get(i) == Content.NAME && !kept.get(i).isEmpty() && !kept.get(i).equals(id)) {
        name.add(kept.get(i));
      }
    }
    return name.toString();
  }

  /** Returns the kept values of a record that say more than its id, its name or a dash. */
  public List<Value> details(String id, List<String> kept) {
    List<Value> details = new ArrayList<>();
    for (int i = 0; i < kept.size(); i++) {
      if (contents.get(i) != Content.NAME
          && !StringUtils.containsOnly(kept.get(i), "-–— ")
          && !kept.get(i).equals(id)) {
        details.add(new Value(headers.get(i), kept.get(i), contents.get(i)));
      }
    }
    return details;
  }

  /**
   * Tells what a column holds. A name's header has no other word, so "Nome da mãe" and "clinic
   * name" are not her name.
   */
  public static Content contentUnder(String header) {
    String plain = StringUtils.stripAccents(header).toLowerCase(Locale.ROOT);
    List<String> words = List.of(StringUtils.split(plain.replaceAll("[^a-z]", " ")));
    if (words.stream().anyMatch(listed("header-words.phone")::contains)) {
      return Content.PHONE;
    }
    boolean name =
        words.stream().anyMatch(listed("header-words.name")::contains)
            && listed("header-words.name", "header-words.beside-name").containsAll(words);
    return name ? Content.NAME : Content.OTHER;
  }

  private static Set<String> listed(String... keys) {
    Set<String> words = new HashSet<>();
    for (String key : keys) {
      for (Language language : Language.values()) {
        words.addAll(List.of(language.format(REPORT.get(key)).split(" ")));
      }
    }
    return words;
  }
}
