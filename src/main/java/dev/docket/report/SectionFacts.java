package dev.docket.report;

import dev.docket.core.Assessor;
import dev.docket.core.Carried;
import dev.docket.core.Column;
import dev.docket.core.Tally;
import dev.docket.core.VerdictKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** One evaluator's share of a run, in words. */
public final class SectionFacts {
  private static final int LONGEST_SENTENCE = 1000;
  private static final int LONGEST_NAME = 120;

  private final Assessor assessor;
  private final Tally tally;
  private final Words shared;
  private final Words own;

  public SectionFacts(Summary.Section section, Words words) {
    assessor = section.assessor();
    tally = section.tally();
    shared = words;
    own = words.from(assessor.declaration().messages());
  }

  public static String titleOf(Assessor assessor, Words words) {
    return StringUtils.capitalize(assessor.declaration().label("title", words.language()));
  }

  public Assessor assessor() {
    return assessor;
  }

  public String title() {
    return titleOf(assessor, shared);
  }

  public String verdict(VerdictKind kind) {
    return own.heading("verdict", kind.name());
  }

  public CountTable.Row total() {
    return new CountTable.Row(title(), tally.verdicts());
  }

  /** Returns the sentences that say how the verdicts were reached. */
  public List<String> method() {
    return assessor.judge().method().stream().map(m -> own.sentence(m, LONGEST_SENTENCE)).toList();
  }

  /**
   * Returns what the messages {@code about.column.NAME} say, for a report that has every column.
   */
  public static List<String> columnNotes(Assessor assessor, Words words) {
    return assessor.judge().columns().stream()
        .flatMap(
            column ->
                assessor.declaration().messages().find("about.column." + column.name()).stream())
        .map(note -> words.sentence(note, LONGEST_SENTENCE))
        .toList();
  }

  /** Returns the options in force, as a job would write them. */
  public List<Fact> options() {
    List<Fact> options = new ArrayList<>();
    assessor
        .options()
        .inForce()
        .forEach(
            (name, value) -> {
              String text =
                  value instanceof List<?> ? Cells.text(Column.Type.INTEGERS, value) : "" + value;
              options.add(new Fact(name, own.of(text, LONGEST_NAME)));
            });
    return options;
  }

  /** Returns the counters and the warnings that occurred. */
  public List<Fact> notes() {
    List<Fact> notes = new ArrayList<>();
    tally.counters().forEach((name, n) -> notes.add(new Fact(own.heading("counter", name), n)));
    tally.warnings().forEach((code, n) -> notes.add(new Fact(own.heading("warning", code), n)));
    notes.removeIf(note -> note.value().equals(0L));
    return notes;
  }

  /** Returns the verdicts by group, if the job has a {@code groupBy} and a case had a group. */
  public Optional<CountTable> groups(Carried carried) {
    Map<String, Map<VerdictKind, Long>> groups = tally.groups();
    if (carried.groupBy().isEmpty() || groups.keySet().stream().allMatch(String::isEmpty)) {
      return Optional.empty();
    }
    List<CountTable.Row> rows = new ArrayList<>();
    groups.forEach(
        (name, counts) -> {
          String label = name.isEmpty() ? shared.say("no-group") : own.of(name, LONGEST_NAME);
          rows.add(new CountTable.Row(label, counts));
        });
    tally
        .otherGroups()
        .ifPresent(counts -> rows.add(new CountTable.Row(shared.say("other-groups"), counts)));
    String column = own.of(carried.groupBy().get(), LONGEST_NAME);
    return Optional.of(new CountTable(shared.say("verdicts-by", column), column, rows));
  }

  /** Returns the evaluator's own breakdowns that have rows, by name. */
  public Map<String, CountTable> breakdowns() {
    Map<String, CountTable> tables = new LinkedHashMap<>();
    tally
        .breakdowns()
        .forEach(
            (name, keys) -> {
              List<CountTable.Row> rows = new ArrayList<>();
              keys.forEach((key, n) -> rows.add(new CountTable.Row(own.heading(name, key), n)));
              if (!rows.isEmpty()) {
                tables.put(name, new CountTable(own.heading("breakdown", name), "", rows));
              }
            });
    return tables;
  }
}
