package dev.docket.report;

import static dev.docket.messages.Bundles.REPORT;

import dev.docket.core.Declaration;
import dev.docket.core.Findings;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.core.Tally;
import dev.docket.core.VerdictKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** The few lines that end a run at the terminal. */
public final class TerminalSummary {
  private static final int MOST_FILES = 20;

  private final Language language;
  private final boolean discreet;
  private final List<String> lines = new ArrayList<>();

  private TerminalSummary(Language language, boolean discreet) {
    this.language = language;
    this.discreet = discreet;
  }

  /**
   * Words a summary.
   *
   * @param rejections the first rejections, unless they were printed as they came
   * @param reports where the reports are, for a run that has a folder
   * @param discreet whether to leave out what may be a patient's: the notices, and the texts that a
   *     file's remarks quote
   */
  public static List<String> of(
      Summary summary,
      Language language,
      List<String> rejections,
      Optional<Path> reports,
      boolean discreet) {
    TerminalSummary text = new TerminalSummary(language, discreet);
    List<Findings.Notice> notices = summary.findings().notices();
    if (summary.findings().work() == Findings.Work.OVERVIEW) {
      text.add(summary.job() + ": " + notices.get(0).message().in(language));
      notices = notices.subList(1, notices.size());
    } else {
      text.headline(summary);
    }
    for (Summary.Section section : summary.sections()) {
      text.section(section);
    }
    for (Findings.Notice notice : notices) {
      if (!notice.failing() && !discreet) {
        text.add("  " + notice.message().in(language));
      }
    }
    text.files(summary.files());
    text.questions(summary.files());
    for (String rejection : rejections) {
      text.add("  " + text.words("rejected-at", rejection));
    }
    if (reports.isPresent()) {
      if (summary.rejected() > rejections.size()) {
        text.add("  " + text.words("more-rejected", summary.rejected() - rejections.size()));
      }
      text.add("  " + text.words("reports-at", reports.get().toString()));
    }
    for (Message failure : summary.failures()) {
      text.add("  " + text.words("failure", failure));
    }
    return text.lines;
  }

  private void headline(Summary summary) {
    String context = summary.context() == 0 ? "" : ", " + words("context", summary.context());
    add(summary.job() + ": " + words("headline", summary.cases(), summary.rejected()) + context);
  }

  private void section(Summary.Section section) {
    Declaration declaration = section.assessor().declaration();
    Tally tally = section.tally();
    StringJoiner verdicts = new StringJoiner(", ");
    for (Map.Entry<VerdictKind, Long> count : tally.verdicts().entrySet()) {
      if (count.getValue() > 0) {
        verdicts.add(counted(declaration, "verdict." + count.getKey().name(), count.getValue()));
      }
    }
    add("  " + declaration.label("title", language) + ": " + verdicts);
    section.assessor().judge().basis().ifPresent(basis -> add("    " + basis.in(language)));
    for (Map.Entry<String, Long> count : tally.counters().entrySet()) {
      if (count.getValue() > 0) {
        String label = declaration.label("counter." + count.getKey(), language);
        add("    " + label + ": " + language.format(count.getValue()));
      }
    }
    StringJoiner warnings = new StringJoiner(", ");
    for (Map.Entry<String, Long> count : tally.warnings().entrySet()) {
      // A label may itself end in a number, as "Under 18" does.
      String label = declaration.label("warning." + count.getKey(), language);
      warnings.add(label + " (" + language.format(count.getValue()) + ")");
    }
    if (warnings.length() > 0) {
      add("    " + words("warnings", warnings.toString()));
    }
  }

  /** Names the files that were not read whole, then those with a remark, up to a screenful. */
  private void files(List<Summary.FileCounts> files) {
    List<SourceFile> faults = new ArrayList<>();
    List<SourceFile> remarks = new ArrayList<>();
    for (Summary.FileCounts counts : files) {
      SourceFile file = counts.file();
      if (file.status().isFault()) {
        faults.add(file);
      } else if (!file.remarks().isEmpty()) {
        remarks.add(file);
      }
    }
    faults.addAll(remarks);
    for (SourceFile file : faults.subList(0, Math.min(MOST_FILES, faults.size()))) {
      for (Message remark : file.remarks()) {
        add(
            "  "
                + words(
                    "file-" + file.status().word(),
                    file.name(),
                    discreet ? withoutQuotes(remark) : remark));
      }
    }
    if (faults.size() > MOST_FILES) {
      add("  " + words("more-files", (long) faults.size() - MOST_FILES));
    }
  }

  private void questions(List<Summary.FileCounts> files) {
    List<QuestionFacts> questions = QuestionFacts.of(files, new Words(language));
    questions.stream()
        .limit(MOST_FILES)
        .flatMap(question -> question.lines(discreet).stream())
        .forEach(line -> add("  " + line));
    if (questions.size() > MOST_FILES) {
      add("  " + words("more-questions", questions.size() - MOST_FILES));
    }
  }

  /** Keeps a message's words and counts, and blanks the rest. */
  private static Object withoutQuotes(Object part) {
    if (part instanceof Message message) {
      return new Message(
          message.bundle(),
          message.code(),
          message.arguments().stream().map(TerminalSummary::withoutQuotes).toList());
    }
    return part instanceof Number ? part : "…";
  }

  private String counted(Declaration declaration, String key, Long count) {
    return declaration.label(key, language) + " " + language.format(count);
  }

  private String words(String code, Object... arguments) {
    return REPORT.get(code, arguments).in(language);
  }

  private void add(String line) {
    lines.add(Cells.printable(line));
  }
}
