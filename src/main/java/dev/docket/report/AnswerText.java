package dev.docket.report;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.docket.core.Question;
import java.util.Locale;

/** Writes an answer as it is typed into a job file, or into a shell. */
public final class AnswerText {
  private AnswerText() {}

  /** Returns a line such as {@code "columns": {"weeks": "GA"}}. */
  public static String jobLine(Question.Answer answer) {
    String value = answer.value().isEmpty() ? "[]" : json(answer.value());
    return json(answer.key())
        + ": "
        + (answer.name().isEmpty() ? value : "{" + json(answer.name()) + ": " + value + "}");
  }

  /** Returns a flag such as {@code --columns weeks=GA}. */
  public static String flag(Question.Answer answer) {
    String flag =
        answer.key().equals("options")
            ? "set"
            : answer.key().replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
    String value = answer.name().isEmpty() ? answer.value() : answer.name() + "=" + answer.value();
    return "--" + flag + " " + shellWord(Cells.printable(value));
  }

  /** Returns a text as a JSON string. */
  public static String json(String text) {
    return '"'
        + Cells.printable(new String(JsonStringEncoder.getInstance().quoteAsString(text)))
        + '"';
  }

  /** Double quotes serve on Windows too, but a Unix shell still acts on a few signs inside them. */
  private static String shellWord(String text) {
    if (text.matches("[\\w=./-]+")) {
      return text;
    }
    return text.matches("[^\"$`\\\\!]*")
        ? '"' + text + '"'
        : "'" + text.replace("'", "'\\''") + "'";
  }
}
