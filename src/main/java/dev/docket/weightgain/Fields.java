package dev.docket.weightgain;

import static dev.docket.core.Field.Alias.any;
import static dev.docket.core.Field.Alias.en;
import static dev.docket.core.Field.Alias.pt;

import dev.docket.core.Field;
import dev.docket.core.NumberOrText;
import dev.docket.core.Quantity;
import dev.docket.core.Unit;
import java.time.LocalDate;
import java.util.List;

/** The input fields, with the headers that real exports give them, best first. */
final class Fields {
  static final Unit METRE = Unit.of("m", "1", "metro", "metros", "metres", "meters");
  static final Unit CENTIMETRE = Unit.of("cm", "0.01", "centímetros", "centimetres", "centimeters");
  static final Unit INCH = Unit.of("in", "0.0254", "\"", "inch", "inches", "pol", "polegadas");
  static final Unit FOOT = Unit.of("ft", "0.3048", "'", "foot", "feet", "pés");
  static final Unit KILOGRAM = Unit.of("kg", "1", "kgs", "quilos", "kilos", "kilograms");
  static final Unit POUND = Unit.of("lb", "0.45359237", "lbs", "pounds", "libras");

  static final Field<Quantity> HEIGHT =
      Field.quantity("height", METRE, CENTIMETRE, INCH, FOOT)
          .withAliases(
              pt("altura"),
              en("height"),
              pt("estatura"),
              pt("Última medição de altura"),
              pt("NU_ALTURA"));

  static final Field<Quantity> PRE_WEIGHT =
      Field.quantity("pre_weight", KILOGRAM, POUND)
          .withAliases(
              pt("peso pré-gestacional"),
              pt("peso inicial"),
              pt("peso antes"),
              en("pre-pregnancy weight"),
              en("pre_weight"),
              pt("peso antes da gravidez"),
              pt("peso antes da gestação"),
              en("weight before"));

  static final Field<Quantity> WEIGHT =
      Field.quantity("weight", KILOGRAM, POUND)
          .withAliases(
              pt("peso atual"),
              en("current weight"),
              pt("peso"),
              en("weight"),
              pt("Última medição de peso"),
              pt("NU_PESO"),
              en("weight now"));

  static final Field<NumberOrText> WEEKS =
      Field.numberOrText("weeks")
          .withAliases(
              pt("IG"),
              pt("idade gestacional"),
              pt("semanas"),
              en("gestational age"),
              pt("IG (ecografia obstétrica) (semanas)"),
              pt("IG (DUM) (semanas)"),
              pt("IG (semanas)"),
              pt("idade gestacional (semanas)"),
              en("gestational age (weeks)"),
              pt("semana gestacional"),
              en("gestational weeks"),
              pt("semanas de gestação"),
              pt("IG (sem)"),
              pt("IG atual"),
              pt("idade gestacional atual"));

  static final Field<Integer> DAYS =
      Field.integer("days")
          .withAliases(
              pt("dias"),
              pt("IG (ecografia obstétrica) (dias)"),
              pt("IG (DUM) (dias)"),
              pt("IG (dias)"),
              pt("idade gestacional (dias)"),
              en("gestational age (days)"))
          .pairedWith(WEEKS);

  static final Field<LocalDate> LMP =
      Field.date("lmp")
          .withAliases(pt("DUM"), en("last menstrual period"), pt("data da última menstruação"));

  static final Field<LocalDate> DUE_DATE =
      Field.date("due_date")
          .withAliases(
              pt("DPP (ecografia obstétrica)"),
              pt("DPP"),
              en("EDD"),
              pt("data provável do parto"),
              pt("DPP (DUM)"));

  static final Field<LocalDate> VISIT_DATE =
      Field.date("visit_date")
          .withAliases(
              pt("Data da última medição de peso e altura"),
              pt("data da pesagem"),
              pt("data da consulta"),
              pt("DT_ACOMPANHAMENTO"),
              pt("data"),
              en("date"));

  static final Field<LocalDate> END_DATE =
      Field.date("end_date")
          .withAliases(pt("data do parto"), pt("data do desfecho"), en("delivery date"));

  static final Field<Integer> FETUSES =
      Field.integer("fetuses")
          .withAliases(
              pt("fetos"), pt("número de fetos"), en("number of fetuses"), en("plurality"));

  static final Field<NumberOrText> AGE =
      Field.numberOrText("age")
          .withAliases(pt("idade"), pt("NU_IDADE_ANO"), pt("idade (anos)"), en("age (years)"));

  static final Field<LocalDate> BIRTH_DATE =
      Field.date("birth_date")
          .withAliases(pt("Data de nascimento"), en("date of birth"), any("DOB"));

  static final List<Field<?>> REQUIRED = List.of(HEIGHT, PRE_WEIGHT, WEIGHT);
  static final List<Field<?>> OPTIONAL =
      List.of(WEEKS, DAYS, LMP, DUE_DATE, VISIT_DATE, END_DATE, FETUSES, AGE, BIRTH_DATE);

  private Fields() {}
}
