package dev.docket.report;

import dev.docket.core.Message;
import dev.docket.core.Severity;
import java.util.List;
import java.util.stream.Stream;

/** A run as a whole, in words. */
public record RunFacts(Summary summary, Words words) {
  private static final int LONGEST_SENTENCE = 1000;

  public List<SectionFacts> sections() {
    return summary.sections().stream().map(section -> new SectionFacts(section, words)).toList();
  }

  /** Says when the run was, and which docket made it. */
  public String stamp() {
    return words.say("made-by", words.moment(summary.started()), summary.version());
  }

  public long needAttention() {
    return summary.sections().stream().mapToLong(section -> section.tally().needAttention()).sum();
  }

  public long notJudged() {
    return sections().stream()
        .mapToLong(section -> section.total().count(kind -> kind.severity() == Severity.UNKNOWN))
        .sum();
  }

  /** Tells whether there are files and rejections to report on. Generated cases have neither. */
  public boolean tellsOfInput() {
    return summary.rejected() > 0 || !summary.files().isEmpty();
  }

  /**
   * Tells whether this is a team's page, whose readers work from its list and do not run docket.
   */
  public boolean isForTeam() {
    return !summary.group().isEmpty() && !summary.findings().listings().isEmpty();
  }

  /** Returns why the run failed, each reason once. */
  public List<String> failures() {
    return Stream.concat(notices(true), summary.failures().stream().map(this::sentence))
        .distinct()
        .toList();
  }

  public List<QuestionFacts> questions() {
    return QuestionFacts.of(summary.files(), words);
  }

  /** Returns what the source has to say that is no fault. */
  public List<String> notices() {
    return notices(false).toList();
  }

  private Stream<String> notices(boolean failing) {
    return summary.findings().notices().stream()
        .filter(notice -> notice.failing() == failing)
        .map(notice -> sentence(notice.message()));
  }

  private String sentence(Message message) {
    return words.sentence(message, LONGEST_SENTENCE);
  }
}
