package dev.docket.clinic.shape.observations;

import static dev.docket.clinic.shape.observations.ObservationBinder.NO_COLUMN;

import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Records;
import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.TableRow;
import dev.docket.input.value.CellText;
import dev.docket.input.value.MissingMarks;
import dev.docket.weightgain.Fields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Makes an observation of each row of one long table. */
final class LongRows implements RecordMaker {
  /** What a row may say of a pregnancy in columns of their own, beside what it measures. */
  static final Set<String> BASELINES =
      Stream.of(
              Fields.HEIGHT,
              Fields.PRE_WEIGHT,
              Fields.LMP,
              Fields.DUE_DATE,
              Fields.ULTRASOUND_DUE_DATE,
              Fields.FETUSES,
              Fields.TWINS,
              Fields.END_DATE)
          .map(Field::name)
          .collect(Collectors.toSet());

  private static final Set<String> PERSONAL = Set.of(Fields.BIRTH_DATE.name(), "cpf", "cns");
  private static final int YEAR_DIGITS = 4;

  private final LongColumns columns;
  private final int width;
  private final int patient;
  private final int date;
  private final int end;
  private final int unit;
  private final int comparator;
  private final int voided;
  private final int status;
  private final Concepts concepts;
  private final ObservationBinder observations;

  /** The columns that feed a field under their own names. */
  private final Header reported;

  /**
   * Prepares for one header.
   *
   * @param end the day on which a diagnosis ended, in a table of diagnoses; else none
   */
  LongRows(
      Binder binder, List<String> header, LongColumns columns, int patient, int date, int end) {
    this.columns = columns;
    this.width = header.size();
    this.patient = patient;
    this.date = date;
    this.end = end;
    unit = columns.unit();
    comparator = columns.named("comparator column");
    voided = columns.named("voided column");
    status = columns.named("status column");
    concepts = new Concepts(binder);

    Set<String> carried =
        binder.rules().carried().columns().stream().map(CellText::key).collect(Collectors.toSet());
    carried.remove(Binder.ID);
    List<String> names = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      String name = header.get(i);
      String field = columns.isTaken(i) && i != patient ? "" : binder.nameOfField(name);
      boolean own = BASELINES.contains(field) || PERSONAL.contains(field);
      names.add(own || carried.contains(CellText.key(name)) ? name : "");
    }
    names.set(date, dateName(binder, header.get(date)));
    if (end != NO_COLUMN) {
      names.set(end, Fields.END_DATE.name());
    }
    List<String> shown = new ArrayList<>(names);
    shown.set(
        patient,
        binder.nameOfField(header.get(patient)).equals(Binder.ID)
            ? header.get(patient)
            : names.get(patient));
    shown.set(date, binder.feeds(header.get(date), Fields.VISIT_DATE) ? header.get(date) : "");
    reported = binder.bindPartial(shown);
    // The patient's own column keeps its name, by which the job may know it.
    names.add(Binder.ID);
    observations = new ObservationBinder(binder, names, date);
  }

  /** The language of a header may be all that settles the order of day and month. */
  private static String dateName(Binder binder, String name) {
    if (binder.feeds(name, Fields.VISIT_DATE)) {
      return name;
    }
    return CellText.key(name).startsWith("data") ? "data da consulta" : Fields.VISIT_DATE.name();
  }

  @Override
  public void read(TableRow row, Records out) {
    String[] cells = Arrays.copyOf(row.cells(), width + 1);
    cells[width] = cells[patient];
    Concepts.Found found = concepts.find(codings(cells), texts(cells, columns.labels));
    if (found == null) {
      if (!StringUtils.isNumeric(StringUtils.left(cells[date], YEAR_DIGITS))) {
        observations.offerDate(row, cells);
      }
      out.context(Observation.OTHER_CODE);
    } else if (ObservationWords.isIn("yes", text(cells, voided))
        || ObservationWords.isIn("withdrawn status", text(cells, status))) {
      out.context(Observation.WITHDRAWN);
    } else if (columns.values.isEmpty()) {
      boolean over =
          ObservationWords.isIn("resolved status", text(cells, status))
              && text(cells, end).isEmpty();
      observations.readDiagnosis(
          row, cells, Measurement.of(found.concept()), over, Provenance.NONE, out);
    } else {
      readValue(row, cells, found, out);
    }
  }

  private void readValue(TableRow row, String[] cells, Concepts.Found found, Records out) {
    int column = NO_COLUMN;
    for (int each : columns.values) {
      column = column == NO_COLUMN && !text(cells, each).isEmpty() ? each : column;
    }
    String value = text(cells, column);
    Concept concept =
        concepts.answered(found.concept(), List.of(new Concepts.Coding("", value)), value);
    if (concept == null) {
      out.context(ObservationBinder.NO_VALUE);
      return;
    }
    String written = text(cells, unit);
    String limit = StringUtils.stripStart(text(cells, comparator), "=");
    Measurement measured =
        new Measurement(concept, column, written.isEmpty() ? found.unit() : written, limit, false);
    observations.read(row, cells, measured, Provenance.NONE, out);
  }

  /** A bare concept number is taken for CIEL's only where no name says what it is at this site. */
  private List<Concepts.Coding> codings(String[] cells) {
    List<Concepts.Coding> codings = new ArrayList<>(2);
    for (String typed : texts(cells, columns.codes)) {
      String code = withoutFraction(typed);
      // FHIR's search syntax, which flattened exports keep: http://loinc.org|29463-7.
      int bar = code.indexOf('|');
      codings.add(
          new Concepts.Coding(code.substring(0, Math.max(0, bar)), code.substring(bar + 1)));
    }
    boolean named = columns.labels.size() > columns.codes.size() + columns.concepts.size();
    for (String code : texts(cells, columns.concepts)) {
      codings.add(new Concepts.Coding(named ? "" : Concepts.CIEL, withoutFraction(code)));
    }
    return codings;
  }

  /** pandas writes the code 5089 as 5089.0 if its column has an empty cell. */
  private static String withoutFraction(String code) {
    return code.endsWith(".0") && Character.isDigit(code.charAt(0))
        ? code.substring(0, code.length() - 2)
        : code;
  }

  private static List<String> texts(String[] cells, List<Integer> columns) {
    List<String> texts = new ArrayList<>(columns.size());
    for (int column : columns) {
      String text = text(cells, column);
      if (!text.isEmpty()) {
        texts.add(text);
      }
    }
    return texts;
  }

  private static String text(String[] cells, int column) {
    String text = column == NO_COLUMN ? "" : CellText.trim(cells[column]);
    return MissingMarks.isNoValue(text) ? "" : text;
  }

  @Override
  public List<Header> headers() {
    return List.of(reported);
  }

  @Override
  public List<Message> refusal() {
    return observations.refusal();
  }
}
