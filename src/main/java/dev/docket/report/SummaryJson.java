package dev.docket.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.docket.core.Findings;
import dev.docket.core.Message;
import dev.docket.core.Question;
import dev.docket.core.SourceFile;
import dev.docket.core.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes {@code summary.json}, which every run folder has. It is the same in every language. */
public final class SummaryJson {
  public static final String FILE = "summary.json";

  /** Rises only if a key changes its meaning; adding a key does not change it. */
  private static final int FORMAT = 1;

  private SummaryJson() {}

  /**
   * Writes the summary into a run folder.
   *
   * @param outputs the names of the folder's other files
   */
  public static void write(Summary summary, List<String> outputs, Path folder) throws IOException {
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("format", FORMAT);
    root.put("job", summary.job());
    root.put("docket_version", summary.version());
    root.put("started", summary.started());
    root.put("outputs", outputs);
    root.put("exit_status", summary.failures().isEmpty() ? 0 : 1);
    root.put("failures", coded(summary.failures()));
    root.put("questions", questions(summary.files()));
    root.put("cases", summary.cases());
    root.put("rejected", summary.rejected());
    root.put("context", summary.context());
    putEvaluators(root, summary);
    root.put("rejections", summary.rejections());
    root.put(
        "notices",
        coded(summary.findings().notices().stream().map(Findings.Notice::message).toList()));
    new TreeMap<>(summary.findings().facts()).forEach(root::putIfAbsent);
    root.put("files", files(summary.files()));
    try (JsonGenerator json =
        JsonValues.FACTORY.createGenerator(OutputFile.create(folder.resolve(FILE)))) {
      json.setPrettyPrinter(layout());
      JsonValues.write(json, root);
      json.writeRaw('\n');
    }
  }

  private static void putEvaluators(Map<String, Object> root, Summary summary) {
    Map<String, Object> verdicts = new LinkedHashMap<>();
    Map<String, Object> options = new LinkedHashMap<>();
    Map<String, Object> evaluators = new LinkedHashMap<>();
    for (Summary.Section section : summary.sections()) {
      verdicts.put(section.assessor().name(), section.tally().verdicts());
      options.putAll(section.assessor().options().inForce());
      evaluators.put(section.assessor().name(), evaluator(section));
    }
    root.put("verdicts", verdicts);
    root.put("options", options);
    root.put("evaluators", evaluators);
  }

  private static Map<String, Object> evaluator(Summary.Section section) {
    Tally tally = section.tally();
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("cases", tally.cases());
    entry.put("method", section.assessor().judge().method());
    entry.put("warnings", tally.warnings());
    entry.putAll(tally.counters());
    entry.putAll(tally.breakdowns());
    if (!tally.groups().isEmpty()) {
      entry.put("groups", tally.groups());
    }
    tally.otherGroups().ifPresent(others -> entry.put("other_groups", others));
    return entry;
  }

  /** Makes each file's entry as it is written, since a run may have a great many. */
  private static List<Object> files(List<Summary.FileCounts> files) {
    return new AbstractList<>() {
      @Override
      public Object get(int index) {
        return file(files.get(index));
      }

      @Override
      public int size() {
        return files.size();
      }
    };
  }

  private static Map<String, Object> file(Summary.FileCounts counts) {
    SourceFile file = counts.file();
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("file", file.name());
    entry.put("status", file.status().word());
    entry.put("remarks", coded(file.remarks()));
    if (!file.sha256().isEmpty()) {
      entry.put("size", file.size());
      entry.put("sha256", file.sha256());
    }
    entry.put("cases", counts.cases());
    entry.put("rejected", counts.rejected());
    entry.put("context", counts.context());
    entry.put("verdicts", counts.verdicts());
    entry.put("detected", file.detected());
    entry.put("columns", file.columns());
    entry.put("skipped_lines", counts.skipped());
    List<Object> skipped = new ArrayList<>();
    for (Summary.SkippedLine line : counts.firstSkipped()) {
      Map<String, Object> note = coded(line.why());
      note.put("line", line.line());
      skipped.add(note);
    }
    entry.put("first_skipped_lines", skipped);
    return entry;
  }

  private static List<Object> questions(List<Summary.FileCounts> files) {
    List<Object> entries = new ArrayList<>();
    for (Summary.FileCounts counts : files) {
      for (Question question : counts.file().questions()) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("file", counts.file().name());
        entry.put("field", question.field());
        entry.putAll(coded(question.text()));
        entry.put("columns", question.columns().stream().map(Question.Shown::header).toList());
        entry.put("answers", question.answers().stream().map(SummaryJson::answer).toList());
        entries.add(entry);
      }
    }
    return entries;
  }

  private static Map<String, Object> answer(Question.Answer answer) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("meaning", answer.meaning());
    entry.put("job", AnswerText.jobLine(answer));
    entry.put("flag", AnswerText.flag(answer));
    return entry;
  }

  private static List<Object> coded(List<Message> messages) {
    List<Object> entries = new ArrayList<>();
    for (Message message : messages) {
      entries.add(coded(message));
    }
    return entries;
  }

  private static Map<String, Object> coded(Message message) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("code", message.code());
    entry.put("text", message);
    return entry;
  }

  private static DefaultPrettyPrinter layout() {
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");
    return new DefaultPrettyPrinter(separators)
        .withObjectIndenter(indenter)
        .withArrayIndenter(indenter);
  }
}
