package dev.docket.weightgain;

import dev.docket.core.Breakdown;
import dev.docket.core.Column;
import dev.docket.core.Counter;
import dev.docket.core.Judge;
import dev.docket.core.Message;
import dev.docket.core.Options;
import dev.docket.core.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns assessments into verdicts, sentences and counts. Every weight-gain judge is one of these,
 * with or without a history, so a drawing can always ask for its {@link #standard()}.
 */
public abstract class GainJudge implements Judge {
  /** Which of a wide row's visits a verdict is for. Each judge makes it its last column. */
  protected static final Column VISIT_GROUP = new Column("visit_group", Column.Type.TEXT);

  /** The columns that an assessment fills. */
  public static final List<Column> COLUMNS =
      List.of(
          new Column("bmi", Column.Type.DECIMAL),
          new Column("bmi_class", Column.Type.WORD),
          new Column("gain_kg", Column.Type.DECIMAL),
          new Column("min_gain_kg", Column.Type.DECIMAL),
          new Column("max_gain_kg", Column.Type.DECIMAL),
          new Column("weeks", Column.Type.INTEGER),
          new Column("days", Column.Type.INTEGER),
          new Column("atalah", Column.Type.WORD),
          new Column("intergrowth_z", Column.Type.DECIMAL));

  private final Standard standard;
  private final VisitReader reader;
  private final GainRules rules;

  /**
   * Sets up the rules under a job's options.
   *
   * @throws dev.docket.core.SetupException if the clinic's own table is wrong
   */
  protected GainJudge(Options options) {
    standard = GainOptions.standard(options);
    reader = new VisitReader(GainOptions.typedAge(options));
    rules = new GainRules(standard);
  }

  public final Standard standard() {
    return standard;
  }

  public final VisitReader reader() {
    return reader;
  }

  public final GainRules rules() {
    return rules;
  }

  /** Makes a verdict, and fills the first of its cells: those of this class's own columns. */
  public static Verdict verdict(Assessment found, @Nullable Object[] cells) {
    BmiClass bmiClass = found.bmiClass();
    Interval range = found.range();
    cells[0] = found.bmi();
    cells[1] = bmiClass == null ? null : bmiClass.word();
    cells[2] = found.gainKg();
    if (range != null) {
      // With no age, only the maximum was compared.
      cells[3] = found.warnings().contains(Warning.NO_GESTATIONAL_AGE) ? null : range.min();
      cells[4] = range.max();
    }
    if (found.isDated()) {
      cells[5] = found.day() / 7;
      cells[6] = found.day() % 7;
    }
    cells[7] = found.atalah();
    cells[8] = found.intergrowthZ();
    List<Message> warnings = found.warnings().isEmpty() ? List.of() : new ArrayList<>();
    for (int i = 0; i < found.warnings().size(); i++) {
      warnings.add(found.warnings().get(i).message());
    }
    return new Verdict(found.rating().kind(), cells, warnings, found.kgOutside().toDouble(), found);
  }

  @Override
  public final Optional<Message> describe(Verdict verdict) {
    return Optional.of(verdict.detail(Assessment.class).sentence());
  }

  @Override
  public final Optional<Message> basis() {
    return Optional.of(standard.method());
  }

  @Override
  public final List<Message> method() {
    List<Message> sentences = new ArrayList<>(List.of(standard.method()));
    standard.caveat().ifPresent(sentences::add);

    sentences.add(GainMessages.get("screening"));
    return sentences;
  }

  @Override
  public final List<Breakdown> breakdowns() {
    return List.of(
        new Breakdown(
            "bmi_class",
            List.of("underweight", "normal", "overweight", "obese"),
            verdict -> verdict.cell(1)),
        new Breakdown("trimester", List.of("first", "second", "third"), GainJudge::trimester));
  }

  @Override
  public final List<Counter> counters() {
    return List.of(
        new Counter("no_gestational_age", verdict -> !verdict.detail(Assessment.class).isDated()),
        new Counter("whole_pregnancy", GainJudge::isAgainstWholePregnancy));
  }

  private static boolean isAgainstWholePregnancy(Verdict verdict) {
    Assessment found = verdict.detail(Assessment.class);
    return found.range() != null && found.rangeWeek() == Gestation.UNKNOWN;
  }

  private static @Nullable String trimester(Verdict verdict) {
    int day = verdict.detail(Assessment.class).day();
    if (day < Gestation.SECOND_TRIMESTER) {
      return day == Gestation.UNKNOWN ? null : "first";
    }
    return day < Gestation.THIRD_TRIMESTER ? "second" : "third";
  }
}
