package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Messages;
import dev.docket.core.NumberOrText;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import dev.docket.input.Inspection;
import dev.docket.input.bind.ColumnUse;
import dev.docket.job.Job;
import dev.docket.report.AnswerText;
import dev.docket.report.FileFacts;
import dev.docket.report.QuestionFacts;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import dev.docket.run.ClinicWiring;
import dev.docket.run.Plugins;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** {@code docket inspect PATH...}: shows how each file would be read, and evaluates nothing. */
final class InspectCommand implements Command {
  private static final int LONGEST_LIST = 600;

  @Override
  public int run(List<String> arguments, Terminal terminal) {
    JobFlags flags = new JobFlags(arguments);
    Job job = flags.readingJob("inspect");
    if (flags.format().isPresent()) {
      throw CLI.refusal("inspect-format");
    }
    return ExitStatus.of(() -> inspect(job, flags.quiet(), terminal), terminal, job.language());
  }

  private static int inspect(Job job, boolean quiet, Terminal terminal) throws IOException {
    Printer printer = new Printer(terminal.out(), new Words(job.language()).from(CLI), quiet);
    Inspection.ofEach(
        job.inputs(List.of(), terminal.in()),
        Plugins.evaluators(job),
        Plugins::shapes,
        files -> ClinicWiring.joined(files, job),
        printer);
    if (!printer.anyFile) {
      terminal.complain(CLI.get("inspect-nothing"), job.language());
    }
    return printer.anyFault || !printer.anyFile ? ExitStatus.FAILED : ExitStatus.OK;
  }

  private static final class Printer implements Consumer<Inspection> {
    private final PrintStream out;
    private final Words words;
    private final boolean discreet;
    private List<String> lastBlock = List.of();
    boolean anyFile;
    boolean anyFault;

    Printer(PrintStream out, Words words, boolean discreet) {
      this.discreet = discreet;
      this.out = out;
      this.words = words;
    }

    @Override
    public void accept(Inspection found) {
      FileFacts facts = new FileFacts(counts(found), words);
      List<String> lines = new ArrayList<>();
      if (!found.file().detected().isEmpty()) {
        lines.add(String.join(", ", facts.detected()));
      }
      addList(lines, "inspect-evaluator", found.evaluators());
      if (found.file().status() == SourceFile.Status.READ || found.cases() + found.rejected() > 0) {
        lines.add(words.say("inspect-records", found.cases(), found.rejected()));
      }
      addUses(lines, found.uses());
      addList(lines, "inspect-lacking", found.lacking());
      addList(lines, "inspect-unused", found.unused());
      found.firstCase().map(this::describe).ifPresent(lines::add);
      lines.addAll(facts.remarks());
      QuestionFacts.of(List.of(facts.counts()), words)
          .forEach(question -> lines.addAll(question.lines(discreet)));
      for (Rejection rejection : found.firstRejections()) {
        lines.add(
            words.say("inspect-rejection", "" + rejection.origin().line(), rejection.reason()));
      }
      // A folder of like exports needs the block once.
      List<String> block = block(found.lacking());
      if (!block.isEmpty() && !block.equals(lastBlock)) {
        lines.add(words.say("inspect-block"));
        lines.add("  \"columns\": {");
        lines.addAll(block);
        lines.add("  }");
        lastBlock = block;
      }

      StringJoiner text = new StringJoiner(System.lineSeparator() + "  ");
      text.add(facts.name() + ": " + words.label("status", found.file().status().word()));
      lines.forEach(text::add);
      out.println((anyFile ? System.lineSeparator() : "") + text);
      anyFile = true;
      anyFault |= found.file().status().isFault();
    }

    private static Summary.FileCounts counts(Inspection found) {
      List<Summary.SkippedLine> skipped =
          found.firstSkipped().stream()
              .map(line -> new Summary.SkippedLine(line.line(), line.why()))
              .toList();
      return new Summary.FileCounts(
          found.file(), found.cases(), found.rejected(), 0, Map.of(), found.skipped(), skipped);
    }

    private void addList(List<String> lines, String code, List<String> names) {
      if (!names.isEmpty()) {
        lines.add(words.say(code, words.of(names, LONGEST_LIST)));
      }
    }

    /** Adds a line for each field and each degree of certainty among its columns. */
    private void addUses(List<String> lines, List<ColumnUse> uses) {
      Map<List<String>, List<String>> headers = new LinkedHashMap<>();
      for (ColumnUse use : uses) {
        String how = use.givesUnit() ? "unit" : use.certainty().name().toLowerCase(Locale.ROOT);
        headers
            .computeIfAbsent(List.of(use.field(), how), key -> new ArrayList<>())
            .add(use.header());
      }
      int width = uses.stream().mapToInt(use -> use.field().length()).max().orElse(0);
      headers.forEach(
          (key, names) -> {
            String field = StringUtils.rightPad(key.get(0), width);
            String how = words.say("inspect-" + key.get(1));
            lines.add("  " + field + " ← " + words.of(names, LONGEST_LIST) + "  [" + how + "]");
          });
    }

    private String describe(Case subject) {
      List<String> values = new ArrayList<>();
      if (!subject.id().isEmpty()) {
        values.add("id " + Messages.excerpt(subject.id()));
      }
      for (Field<?> field : subject.declaration().fields()) {
        Object value = subject.find(field);
        if (value != null) {
          String text = value instanceof NumberOrText typed ? typed.text() : value.toString();
          values.add(field.stem() + " " + Messages.excerpt(text));
        }
      }
      if (!subject.origin().group().isEmpty()) {
        values.add("visit_group " + subject.origin().group());
      }
      return words.say(
          "inspect-first", "" + subject.origin().line(), words.of(values, LONGEST_LIST));
    }

    /** Returns a line of {@code columns} to complete for each field that has no column. */
    private List<String> block(List<String> lacking) {
      String header = AnswerText.json(words.say("inspect-placeholder"));
      List<String> lines = new ArrayList<>();
      for (String field : lacking) {
        String comma = lines.size() + 1 < lacking.size() ? "," : "";
        lines.add("    " + AnswerText.json(field) + ": " + header + comma);
      }
      return lines;
    }
  }
}
