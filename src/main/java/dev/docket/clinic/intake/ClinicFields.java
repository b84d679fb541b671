package dev.docket.clinic.intake;

import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.core.Carried;
import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Vocabulary;
import dev.docket.input.value.CellText;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The input fields that weight-gain has only in a job with a history. */
final class ClinicFields {
  private static final Vocabulary WORDS = Vocabulary.of(ClinicFields.class);

  static final Field<LocalDate> POSTNATAL_DATE = Field.date("postnatal_date").withAliases(WORDS);
  static final Field<String> OUTCOME = Field.text("outcome").withAliases(WORDS);
  static final Field<LocalDate> CONTACT_DATE = Field.date("contact_date").withAliases(WORDS);
  static final Field<String> REACHED = Field.text("reached").withAliases(WORDS);
  static final Field<String> CONTACT_NOTE = Field.text("contact_note").withAliases(WORDS);
  static final Field<LocalDate> CALL_AGAIN = Field.date("call_again").withAliases(WORDS);
  static final Field<LocalDate> WORKSHEET_DATE = Field.date("worksheet_date").withAliases(WORDS);
  static final Field<String> BLOOD_PRESSURE = Field.text("blood_pressure").withAliases(WORDS);
  static final Field<String> SYSTOLIC = Field.text("systolic").withAliases(WORDS);
  static final Field<String> DIASTOLIC = Field.text("diastolic").withAliases(WORDS);
  static final Field<LocalDate> BLOOD_PRESSURE_DATE =
      Field.date("blood_pressure_date").withAliases(WORDS);
  static final Field<String> EARLY_VISITS = Field.text("early_visits").withAliases(WORDS);
  static final Field<String> MEASUREMENTS = Field.text("weight_height_records").withAliases(WORDS);
  static final Field<String> WEIGHT_CHECK = Field.text("weight_check").withAliases(WORDS);
  static final Field<LocalDate> CHECKED_DATE = Field.date("checked_date").withAliases(WORDS);
  static final Field<Decimal> CHECKED_KG = Field.decimal("checked_kg").withAliases(WORDS);
  static final Field<String> CPF = Field.text("cpf").withAliases(WORDS);
  static final Field<String> CNS = Field.text("cns").withAliases(WORDS);

  /** They come after weight-gain's own, so a row is rejected for one only if those are good. */
  static final List<Field<?>> ALL =
      List.of(
          CONTACT_DATE,
          CALL_AGAIN,
          WORKSHEET_DATE,
          POSTNATAL_DATE,
          BLOOD_PRESSURE_DATE,
          OUTCOME,
          REACHED,
          CONTACT_NOTE,
          BLOOD_PRESSURE,
          SYSTOLIC,
          DIASTOLIC,
          EARLY_VISITS,
          MEASUREMENTS,
          WEIGHT_CHECK,
          CHECKED_DATE,
          CHECKED_KG,
          CPF,
          CNS);

  private static final Map<String, PregnancyOutcome> OUTCOMES = outcomes();
  private static final Set<String> YES = CellText.keys(WORDS, "yes");
  private static final Set<String> NO = CellText.keys(WORDS, "no");

  private ClinicFields() {}

  /** Returns the outcome that a cell names; null if it names none that docket knows. */
  static @Nullable PregnancyOutcome outcome(String cell) {
    return OUTCOMES.get(CellText.key(cell));
  }

  /** Tells whether a cell is a plain yes. "Sim, a sogra" is not. */
  static boolean saysYes(String cell) {
    return YES.contains(CellText.key(cell));
  }

  /** Returns a call's note, after any word in {@code reached} that is no plain yes or no. */
  static String noteWith(@Nullable String reached, @Nullable String note) {
    if (reached == null || saysYes(reached) || NO.contains(CellText.key(reached))) {
      return note == null ? "" : note;
    }
    return note == null ? reached : reached + "; " + note;
  }

  /** Tells whether a header or a title line's label is one of a section of the vocabulary. */
  static boolean isNamed(String section, String label) {
    return CellText.keys(WORDS, section)
        .contains(CellText.key(label.replaceFirst("\\s*\\(.*", "")));
  }

  private static Map<String, PregnancyOutcome> outcomes() {
    Map<String, PregnancyOutcome> byWord = new HashMap<>();
    for (PregnancyOutcome outcome : PregnancyOutcome.values()) {
      CellText.keys(WORDS, "outcome is " + outcome.word())
          .forEach(word -> byWord.put(word, outcome));
    }
    return byWord;
  }

  /**
   * Tells whether the job groups by team, so that a roster's team is its rows' group by default.
   */
  static boolean groupsByTeam(Carried carried) {
    return carried.groupBy().filter(name -> isNamed("team", name)).isPresent();
  }
}
