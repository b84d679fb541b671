package dev.docket.report;

import static dev.docket.messages.Bundles.REPORT;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Question;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An open question in words, with the files that raise it. */
public record QuestionFacts(List<String> files, Question question, Words words) {
  /** Further columns are only named, and their answers follow the pattern of these. */
  private static final int COLUMNS_IN_FULL = 6;

  private static final int FILES_NAMED = 5;

  /** Returns the questions of some files. One that a folder of like exports raises comes once. */
  public static List<QuestionFacts> of(List<Summary.FileCounts> files, Words words) {
    Map<List<Object>, QuestionFacts> distinct = new LinkedHashMap<>();
    for (Summary.FileCounts counts : files) {
      for (Question question : counts.file().questions()) {
        distinct
            .computeIfAbsent(
                List.of(question.text(), question.answers()),
                same -> new QuestionFacts(new ArrayList<>(), question, words))
            .files
            .add(counts.file().name());
      }
    }
    return List.copyOf(distinct.values());
  }

  /** Names the files, and says what is in doubt. */
  public Message headline() {
    List<String> named = files.stream().limit(FILES_NAMED).toList();
    return files.size() == named.size()
        ? REPORT.get("question", named, question.text())
        : REPORT.get("question-of-many", named, question.text(), files.size() - named.size());
  }

  /** Returns the headline, and every answer as a line for the job, in one message. */
  public Message withAnswers() {
    List<Message> answers =
        question.answers().stream()
            .map(
                answer ->
                    REPORT.get("answer-meaning", AnswerText.jobLine(answer), answer.meaning()))
            .toList();
    return REPORT.get("question-and-answers", headline(), answers);
  }

  /** Returns a line for each of the first columns, with a few of its values. */
  public List<String> values() {
    return question.columns().stream()
        .limit(COLUMNS_IN_FULL)
        .filter(column -> !column.values().isEmpty())
        .map(
            column ->
                words.say(
                    "question-values",
                    column.header(),
                    String.join(" | ", column.values().stream().map(Messages::excerpt).toList())))
        .toList();
  }

  /** Returns the answers, but for those that {@link #likewise} stands for. */
  public List<Question.Answer> answers() {
    List<String> further = furtherColumns();
    return question.answers().stream().filter(answer -> !further.contains(answer.value())).toList();
  }

  /** Names the columns that are not shown in full, if there are any. */
  public Optional<String> likewise() {
    List<String> further = furtherColumns().stream().map(AnswerText::json).toList();
    return further.isEmpty()
        ? Optional.empty()
        : Optional.of(words.say("question-likewise", further));
  }

  /**
   * Returns all of it as plain lines, indented under the first.
   *
   * @param discreet whether to leave out the values, which may be a patient's
   */
  public List<String> lines(boolean discreet) {
    List<String> lines = new ArrayList<>(List.of(words.of(headline())));
    if (!discreet) {
      values().forEach(line -> lines.add("    " + line));
    }
    lines.add("  " + words.say("question-how"));
    for (Question.Answer answer : answers()) {
      lines.add("  - " + words.of(answer.meaning()));
      lines.add("      " + words.say("answer-job") + ": " + AnswerText.jobLine(answer));
      lines.add("      " + words.say("answer-flag") + ": " + AnswerText.flag(answer));
    }
    likewise().ifPresent(line -> lines.add("  " + line));
    return lines;
  }

  private List<String> furtherColumns() {
    return question.columns().stream().skip(COLUMNS_IN_FULL).map(Question.Shown::header).toList();
  }
}
