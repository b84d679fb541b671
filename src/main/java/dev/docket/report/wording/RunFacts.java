package dev.docket.report.wording;

import dev.docket.core.Message;
import dev.docket.core.Severity;
import dev.docket.report.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A run as a whole, in words. */
public record RunFacts(Summary summary, Words words) {
  private static final int LONGEST_SENTENCE = 1000;
  private static final int LONGEST_VALUE = 200;

  public List<SectionFacts> sections() {
    return summary.sections().stream().map(section -> new SectionFacts(section, words)).toList();
  }

  public long needAttention() {
    return sections().stream().mapToLong(section -> section.total().needAttention()).sum();
  }

  public long notJudged() {
    return sections().stream()
        .mapToLong(section -> section.total().count(kind -> kind.severity() == Severity.UNKNOWN))
        .sum();
  }

  /** Returns why the run failed, each reason once. */
  public List<String> failures() {
    return Stream.concat(notices(true), summary.failures().stream().map(this::sentence))
        .distinct()
        .toList();
  }

  /** Returns what the source has to say that is no fault. */
  public List<String> notices() {
    return notices(false).toList();
  }

  /** Returns the single values that the source recorded, such as a seed. */
  public List<Fact> facts() {
    List<Fact> facts = new ArrayList<>();
    addFacts(summary.findings().facts(), facts);
    return facts;
  }

  private void addFacts(Map<?, ?> values, List<Fact> facts) {
    values.forEach(
        (name, value) -> {
          if (value instanceof Map<?, ?> inner) {
            addFacts(inner, facts);
          } else if (!(value instanceof List<?>)) {
            // A seed is typed again as it stands, so it gets no thousands separator.
            Object plain = value instanceof Long ? value.toString() : value;
            facts.add(
                new Fact(words.heading("fact", name.toString()), words.of(plain, LONGEST_VALUE)));
          }
        });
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
