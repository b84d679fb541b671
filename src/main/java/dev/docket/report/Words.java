package dev.docket.report;

import static dev.docket.messages.Bundles.REPORT;

import dev.docket.core.Column;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;

/**
 * One package's words in a run's language, falling back on the words that reports share. All that
 * it returns is free of control characters.
 */
public final class Words {

  private final Language language;

  /** The bundles to ask, in order. The shared one is the last. */
  private final List<Messages> bundles;

  public Words(Language language) {
    this(language, List.of(REPORT));
  }

  private Words(Language language, List<Messages> bundles) {
    this.language = language;
    this.bundles = bundles;
  }

  /** Returns another package's words in the same language. */
  public Words from(Messages other) {
    return new Words(language, List.of(other, REPORT));
  }

  /** Returns the same words, with another package's taking precedence. */
  public Words over(Messages first) {
    List<Messages> all = new ArrayList<>(bundles);
    all.add(0, first);
    return new Words(language, all);
  }

  public Language language() {
    return language;
  }

  public String say(String code, Object... arguments) {
    return of(bundleWith(code).get(code, arguments));
  }

  /** Writes a message, a number, a date or a user's text. */
  public String of(Object value) {
    if (value instanceof Boolean yes) {
      return say(yes ? "yes" : "no");
    }
    return Cells.printable(language.format(value));
  }

  /** Writes a value in at most about {@code limit} characters. */
  public String of(Object value, int limit) {
    return Messages.excerpt(of(value), limit);
  }

  /** Writes a message as a sentence of its own, with a capital and a full stop. */
  public String sentence(Message message, int limit) {
    String text = of(message, limit);
    boolean closed = text.isEmpty() || ".?!…".indexOf(text.charAt(text.length() - 1)) >= 0;
    // A message that opens with an argument may open with a file's name, whose case matters.
    boolean quotes =
        message.arguments().stream().anyMatch(a -> a instanceof String s && text.startsWith(s));
    return (quotes ? text : StringUtils.capitalize(text)) + (closed ? "" : ".");
  }

  /** Returns the words for {@code PREFIX.NAME}, else the name itself. */
  public String label(String prefix, String name) {
    String key = prefix + "." + name;
    return of(bundleWith(key).find(key).map(Object.class::cast).orElse(name));
  }

  /** Returns a {@link #label} that stands alone, such as a column's heading. */
  public String heading(String prefix, String name) {
    return StringUtils.capitalize(label(prefix, name));
  }

  /** Returns the heading of all the rejections that share this reason's code. */
  public String rejection(Message reason) {
    return from(reason.bundle()).heading("rejection", reason.code());
  }

  /** Writes a cell of a verdict or a listing. */
  public String cell(Column column, Object value) {
    return switch (column.type()) {
      case WORD -> label(column.name(), (String) value);
      case CODES, MESSAGES -> {
        StringJoiner all = new StringJoiner("; ");
        for (Object message : (List<?>) value) {
          all.add(of(message));
        }
        yield all.toString();
      }
      case GRID, INTEGERS, MOVES -> Cells.text(column.type(), value);
      case INTEGER -> value.toString();
      case TEXT, DECIMAL, BOOLEAN, DATE, MESSAGE -> of(value);
    };
  }

  /** Writes a share in whole percent, and never rounds a few to none or most to all. */
  public String percent(long part, long whole) {
    long rounded = Math.round(100.0 * part / Math.max(1, whole));
    if (rounded == 0 && part > 0) {
      return "<1%";
    }
    return rounded == 100 && part < whole ? ">99%" : rounded + "%";
  }

  /** Writes a moment to the minute, in UTC as the run's folder is named. */
  public String moment(Instant instant) {
    LocalDateTime time = LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
    return say("moment", time.toLocalDate(), time.toLocalTime().truncatedTo(ChronoUnit.MINUTES));
  }

  private Messages bundleWith(String code) {
    for (Messages bundle : bundles) {
      if (bundle.find(code).isPresent()) {
        return bundle;
      }
    }
    return REPORT;
  }
}
