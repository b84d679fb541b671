package dev.docket.report;

import dev.docket.core.Message;
import dev.docket.core.Severity;
import dev.docket.core.SourceFile;
import java.util.ArrayList;
import java.util.List;

/** What was learnt of one file, in words. */
public record FileFacts(Summary.FileCounts counts, Words words) {
  private static final int LONGEST = 400;

  public String name() {
    return words.of(counts.file().name(), LONGEST);
  }

  public String status() {
    return words.heading("status", counts.file().status().word());
  }

  public Severity severity() {
    if (counts.file().status().isFault()) {
      return Severity.SERIOUS;
    }
    return counts.file().status() == SourceFile.Status.SKIPPED ? Severity.UNKNOWN : Severity.FINE;
  }

  /** Returns what was detected, such as "format: CSV". */
  public List<String> detected() {
    List<String> all = new ArrayList<>();
    counts
        .file()
        .detected()
        .forEach(
            (key, value) ->
                all.add(
                    words.label("detected", key)
                        + ": "
                        + words.label(key, words.of(value.equals("\t") ? "tab" : value, LONGEST))));
    return all;
  }

  /** Returns which headers fed each field, such as "PESO → weight_kg". */
  public List<String> columns() {
    List<String> all = new ArrayList<>();
    counts
        .file()
        .columns()
        .forEach((field, headers) -> all.add(words.of(headers, LONGEST) + " → " + field));
    return all;
  }

  /** Returns the remarks on the file, and the lines that were not records. */
  public List<String> remarks() {
    List<String> all = new ArrayList<>();
    for (Message remark : counts.file().remarks()) {
      all.add(words.sentence(remark, 2 * LONGEST));
    }
    for (Summary.SkippedLine line : counts.firstSkipped()) {
      all.add(words.say("line-skipped", "" + line.line(), words.of(line.why(), LONGEST)));
    }
    if (counts.skipped() > counts.firstSkipped().size()) {
      all.add(words.say("more-skipped", counts.skipped() - counts.firstSkipped().size()));
    }
    if (counts.context() > 0) {
      all.add(words.say("context-records", counts.context()));
    }
    return all;
  }
}
