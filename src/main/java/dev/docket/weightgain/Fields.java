package dev.docket.weightgain;

import dev.docket.core.Field;
import dev.docket.core.NumberOrText;
import dev.docket.core.Quantity;
import dev.docket.core.Unit;
import dev.docket.core.Vocabulary;
import java.time.LocalDate;
import java.util.List;

/**
 * The input fields. Their other headers, and the spellings of their units, are in {@link #WORDS}.
 */
public final class Fields {
  static final Vocabulary WORDS = Vocabulary.of(Fields.class);

  public static final Unit METRE = WORDS.unit("m", "1");
  public static final Unit CENTIMETRE = WORDS.unit("cm", "0.01");
  public static final Unit INCH = WORDS.unit("in", "0.0254");
  public static final Unit FOOT = WORDS.unit("ft", "0.3048");

  /** Feet, with inches after the point: 5.10 is 5 ft 10 in. */
  static final Unit FOOT_AND_INCH = WORDS.unit("ft_in", "0.3048");

  public static final Unit KILOGRAM = WORDS.unit("kg", "1");
  public static final Unit POUND = WORDS.unit("lb", "0.45359237");
  public static final Unit STONE = WORDS.unit("st", "6.35029318");
  static final Unit OUNCE = WORDS.unit("oz", "0.028349523125");
  public static final Unit GRAM = WORDS.unit("g", "0.001");

  /** Stones, with pounds after the point: 9.7 is 9 st 7 lb. */
  static final Unit STONE_AND_POUND = WORDS.unit("st_lb", "6.35029318");

  public static final Field<Quantity> HEIGHT =
      Field.quantity("height", METRE, CENTIMETRE, INCH, FOOT, FOOT_AND_INCH)
          .withAliases(WORDS)
          .plausibleIf(Measurements::isPossibleHeight);
  public static final Field<Quantity> PRE_WEIGHT = weight("pre_weight");
  public static final Field<Quantity> WEIGHT = weight("weight");

  public static final Field<NumberOrText> WEEKS =
      Field.numberOrText("weeks").withAliases(WORDS).plausibleIf(TypedAge::isAnAge);

  /** It is read only so that a record that is dated by nothing else can be refused by name. */
  static final Field<NumberOrText> MONTHS =
      Field.numberOrText("gestational_months").withAliases(WORDS);

  public static final Field<Integer> DAYS =
      Field.integer("days").withAliases(WORDS).pairedWith(WEEKS);

  public static final Field<LocalDate> LMP = Field.date("lmp").withAliases(WORDS);

  public static final Field<LocalDate> DUE_DATE = Field.date("due_date").withAliases(WORDS);

  public static final Field<LocalDate> ULTRASOUND_DUE_DATE =
      Field.date("ultrasound_due_date").withAliases(WORDS);

  /** It is too coarse to date a weight, but it says that the weight is no final one. */
  static final Field<String> TRIMESTER = Field.text("trimester").withAliases(WORDS);

  public static final Field<LocalDate> VISIT_DATE = Field.date("visit_date").withAliases(WORDS);

  public static final Field<LocalDate> END_DATE = Field.date("end_date").withAliases(WORDS);

  public static final Field<Integer> FETUSES =
      Field.integer("fetuses").withAliases(WORDS).plausibleIf(VisitReader::isPossibleFetuses);

  public static final Field<Boolean> TWINS =
      Field.text("twins").readBy(VisitReader::isTwins).withAliases(WORDS);

  public static final Field<NumberOrText> AGE =
      Field.numberOrText("age")
          .withAliases(WORDS)
          .plausibleIf(age -> VisitReader.years(age) != null);

  public static final Field<LocalDate> BIRTH_DATE = Field.date("birth_date").withAliases(WORDS);

  static final List<Field<?>> REQUIRED = List.of(HEIGHT, PRE_WEIGHT, WEIGHT);
  static final List<Field<?>> OPTIONAL =
      List.of(
          WEEKS,
          DAYS,
          LMP,
          DUE_DATE,
          VISIT_DATE,
          END_DATE,
          FETUSES,
          AGE,
          BIRTH_DATE,
          MONTHS,
          ULTRASOUND_DUE_DATE,
          TWINS,
          TRIMESTER);

  /** The fields that say when a weighing took place. */
  static final List<Field<?>> DATING =
      List.of(WEEKS, DAYS, VISIT_DATE, LMP, DUE_DATE, ULTRASOUND_DUE_DATE, MONTHS, TRIMESTER);

  private Fields() {}

  private static Field<Quantity> weight(String stem) {
    return Field.quantity(stem, KILOGRAM, POUND, STONE, GRAM, STONE_AND_POUND, OUNCE)
        .withAliases(WORDS)
        .plausibleIf(Measurements::isPossibleWeight);
  }
}
