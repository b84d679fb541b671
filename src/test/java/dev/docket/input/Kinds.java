package dev.docket.input;

import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Field.Alias;
import dev.docket.core.Judge;
import dev.docket.core.Messages;
import dev.docket.core.NumberOrText;
import dev.docket.core.Options;
import dev.docket.core.Quantity;
import dev.docket.core.TextFormat;
import dev.docket.core.Unit;
import java.util.List;

/** Small evaluators that declare every type of field, and judge nothing. */
final class Kinds {
  private static final Unit[] WEIGHTS = {
    Unit.of("kg", "1", "quilos"), Unit.of("lb", "0.45359237", "lbs")
  };

  static final Field<Quantity> HEIGHT =
      Field.quantity(
              "height",
              Unit.of("m", "1", "metros"),
              Unit.of("cm", "0.01"),
              Unit.of("in", "0.0254", "\""),
              Unit.of("ft", "0.3048", "'", "feet"))
          .withAliases(Alias.pt("altura"), Alias.en("height"), Alias.pt("estatura"));
  static final Field<Quantity> WEIGHT =
      Field.quantity("weight", WEIGHTS)
          .withAliases(Alias.pt("peso atual"), Alias.pt("peso"), Alias.en("weight"));
  static final Field<NumberOrText> WEEKS =
      Field.numberOrText("weeks")
          .withAliases(
              Alias.pt("IG"),
              Alias.pt("IG (ecografia obstétrica) (semanas)"),
              Alias.pt("IG (DUM) (semanas)"));
  private static final List<Field<?>> OPTIONAL =
      List.of(
          Field.date("visit_date").withAliases(Alias.pt("data da consulta"), Alias.en("date")),
          Field.date("lmp").withAliases(Alias.pt("DUM")),
          WEEKS,
          Field.integer("days")
              .withAliases(
                  Alias.pt("IG (ecografia obstétrica) (dias)"), Alias.pt("IG (DUM) (dias)"))
              .pairedWith(WEEKS),
          Field.decimal("score"),
          Field.text("note"));

  static final Evaluator VISIT = new Kind("visit", List.of(HEIGHT, WEIGHT), OPTIONAL);

  /** The visit as an evaluator with a history declares it: with nothing required. */
  static final Evaluator LENIENT_VISIT = new Kind("visit", List.of(), VISIT.declaration().fields());

  static final Evaluator PUZZLE =
      new Kind("puzzle", List.of(Field.grid("board")), List.of(Field.positions("attempt")));
  static final Evaluator YARD =
      new Kind("yard", List.of(Field.markedGrid("pens")), List.of(Field.integers("per_row")));
  static final List<Evaluator> ALL = List.of(VISIT, PUZZLE, YARD);

  private Kinds() {}

  record Kind(Declaration declaration, List<TextFormat> formats) implements Evaluator {
    Kind(String name, List<Field<?>> required, List<Field<?>> optional) {
      this(
          new Declaration(
              name, Messages.of(Kinds.class), required, optional, List.of(), List.of(), List.of()),
          List.of());
    }

    @Override
    public Judge configure(Options options) {
      throw new UnsupportedOperationException("reading configures no evaluator");
    }
  }
}
