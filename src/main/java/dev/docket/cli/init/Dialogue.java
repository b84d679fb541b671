package dev.docket.cli.init;

import static dev.docket.messages.Bundles.CLI;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.Carried;
import dev.docket.core.Evaluator;
import dev.docket.core.Language;
import dev.docket.core.Question;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import dev.docket.input.Inspection;
import dev.docket.job.Job;
import dev.docket.report.AnswerText;
import dev.docket.report.QuestionFacts;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import dev.docket.run.Plugins;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** What init says at the terminal, and the numbered answers that it reads there. */
public final class Dialogue {
  private static final int FILES_SHOWN = 8;

  private final PrintStream out;
  private final BufferedReader in;
  private final Words words;
  private final boolean attended;

  public Dialogue(InputStream in, PrintStream out, Language language, boolean attended) {
    this.out = out;
    this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
    this.words = new Words(language).from(CLI);
    this.attended = attended;
  }

  /** Tells whether someone is there to answer. */
  boolean attended() {
    return attended;
  }

  public void say(String code, Object... arguments) {
    show(words.say(code, arguments));
  }

  public void show(String line) {
    out.println(line);
  }

  /** Gives a line to each of the first files. */
  void describe(Survey survey) {
    List<Inspection> files = survey.files();
    for (Inspection found : files.subList(0, Math.min(FILES_SHOWN, files.size()))) {
      SourceFile file = found.file();
      if (file.status() == SourceFile.Status.READ) {
        List<Object> facts = new ArrayList<>(titles(found));
        facts.add(CLI.get("init-records", found.cases() + found.rejected()));
        show(words.of(file.name()) + ": " + words.of(facts));
      } else {
        show(words.of(file.name()) + ": " + words.label("status", file.status().word()));
      }
    }
    if (files.size() > FILES_SHOWN) {
      say("init-more-files", files.size() - FILES_SHOWN);
    }
  }

  /** Says which of the patients' data the job will hold. */
  void describe(Job job) {
    Carried carried = job.carried();
    job.history().ifPresent(kept -> say("init-history", kept.file().toString(), carried.key()));
    if (!carried.keep().isEmpty()) {
      say("init-keep", carried.keep());
    }
  }

  /** Says why no record could be read. */
  void explain(Survey survey) {
    for (Inspection found : survey.files().stream().limit(FILES_SHOWN).toList()) {
      Stream.concat(
              found.file().remarks().stream(),
              found.firstRejections().stream().map(Rejection::reason))
          .distinct()
          .forEach(why -> show("  " + words.of(found.file().name()) + ": " + words.of(why)));
    }
    say("init-nothing");
  }

  List<QuestionFacts> questions(Survey survey) {
    return QuestionFacts.of(
        survey.files().stream()
            .map(found -> new Summary.FileCounts(found.file(), 0, 0, 0, Map.of(), 0, List.of()))
            .toList(),
        words);
  }

  /** Shows a question that nobody is there to answer, with the flag that gives each answer. */
  void showWithFlags(QuestionFacts facts) {
    pose(facts);
    for (Question.Answer answer : facts.answers()) {
      show("  - " + words.of(answer.meaning()) + ": " + AnswerText.flag(answer));
    }
    facts.likewise().ifPresent(line -> show("  " + line));
  }

  /** Asks a reading's question, which has no default. Returns nothing if the input ends. */
  Optional<Question.Answer> ask(QuestionFacts facts) throws IOException {
    pose(facts);
    List<Question.Answer> answers = facts.question().answers();
    return pick(answers.stream().map(answer -> words.of(answer.meaning())).toList(), "")
        .map(answers::get);
  }

  /** Asks what no file can tell. With nobody to ask, it takes the usual choice and says so. */
  Optional<String> choose(
      String code, List<String> choices, UnaryOperator<String> label, String usual)
      throws IOException {
    if (!attended) {
      show(words.say(code) + " " + label.apply(usual));
      return Optional.of(usual);
    }
    show("");
    say(code);
    return pick(choices.stream().map(label).toList(), Integer.toString(choices.indexOf(usual) + 1))
        .map(choices::get);
  }

  private void pose(QuestionFacts facts) {
    show("");
    show(words.of(facts.headline()));
    for (Question.Shown column : facts.question().columns()) {
      if (!column.values().isEmpty()) {
        show(
            "  "
                + words.say(
                    "question-values", column.header(), String.join(" | ", column.values())));
      }
    }
  }

  /** Numbers the labels, and asks until it gets one's number. Enter alone gives {@code usual}. */
  private Optional<Integer> pick(List<String> labels, String usual) throws IOException {
    for (int i = 0; i < labels.size(); i++) {
      show("  " + (i + 1) + ". " + labels.get(i));
    }
    while (true) {
      out.print(
          words.say(usual.isEmpty() ? "init-pick" : "init-pick-or", labels.size(), usual) + " ");
      String typed = in.readLine();
      if (typed == null) {
        show("");
        say("init-stopped");
        return Optional.empty();
      }
      int number = NumberUtils.toInt(typed.isBlank() ? usual : typed.strip());
      if (number >= 1 && number <= labels.size()) {
        return Optional.of(number - 1);
      }
    }
  }

  private List<String> titles(Inspection found) {
    return Plugins.evaluators().stream()
        .map(Evaluator::declaration)
        .filter(declaration -> found.evaluators().contains(declaration.name()))
        .map(declaration -> declaration.label("title", words.language()))
        .toList();
  }
}
