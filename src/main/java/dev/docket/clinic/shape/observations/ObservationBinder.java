package dev.docket.clinic.shape.observations;

import static dev.docket.messages.Bundles.VISIT_SHAPES;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.Quantity;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.Captured;
import dev.docket.input.shape.TableRow;
import dev.docket.input.value.CellText;
import dev.docket.input.value.DateOrder;
import dev.docket.input.value.FileConventions;
import dev.docket.input.value.MissingMarks;
import dev.docket.weightgain.Fields;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Makes a case of one observation. It names the value's column after the concept's field, so the
 * value is read just as it would be in a table with one visit a row. Threads may share it.
 */
final class ObservationBinder {
  static final int NO_COLUMN = -1;

  static final Message NO_VALUE = VISIT_SHAPES.get("no-value");

  private record Naming(int column, Concept concept) {}

  private final Binder binder;
  private final List<String> names;
  private final int dateColumn;

  /** Reads a row's patient and day, and no value. */
  private final Header bare;

  private final Map<Naming, Header> headers = new ConcurrentHashMap<>();

  /**
   * Prepares for one table.
   *
   * @param names those of the id, the date and whatever else every row gives; the rest are empty
   */
  ObservationBinder(Binder binder, List<String> names, int dateColumn) {
    this.binder = binder;
    this.names = names;
    this.dateColumn = dateColumn;
    this.bare = header(NO_COLUMN, Concept.PREGNANT);
  }

  /** Tells whether the job's evaluators include the one that observations are for. */
  static boolean hasEvaluator(Binder binder) {
    return binder.fieldOf(Concept.PRE_WEIGHT.field()).isPresent();
  }

  /** Returns why no row can be read, as when two columns give the birth date. */
  List<Message> refusal() {
    return bare.refusal();
  }

  /** Returns the header under which a column holds a concept's value, and the last its unit. */
  private Header header(int column, Concept concept) {
    return headers.computeIfAbsent(
        new Naming(column, concept),
        naming -> {
          List<String> all = new ArrayList<>(names);
          all.add(concept.isBodyMeasure() ? measureName(concept) + " unit" : "");
          if (!concept.field().isEmpty()) {
            all.replaceAll(name -> name.equals(concept.field()) ? "" : name);
            all.set(column, concept.isBodyMeasure() ? measureName(concept) : concept.field());
          }
          return binder.bindPartial(all);
        });
  }

  /**
   * Returns a name for a measurement that implies no unit. It is in the table's own language, which
   * may be all that settles the order of day and month.
   */
  private String measureName(Concept concept) {
    Field<?> field = concept.valueField();
    boolean dayFirst = bare.dateOrder(FileConventions.NONE) == DateOrder.DMY;
    return field.aliases().stream()
        .filter(alias -> dayFirst && alias.language() == Language.PT_BR)
        .map(Field.Alias::header)
        .findFirst()
        .orElse(field.stem());
  }

  /** Reads a row's day and drops it. It may be the only one to show the order of day and month. */
  void offerDate(TableRow row, String[] own) {
    Captured.from(row, bare, ArrayUtils.add(own, ""));
  }

  /** Gives out the observation. A fault in its value or its day travels with it. */
  void read(TableRow row, String[] own, Measurement given, Provenance from, Records out) {
    String[] cells = ArrayUtils.add(own, Measurement.ownName(given.unit()));
    Concept concept = given.conceptByUnit();
    String typed = concept.field().isEmpty() ? "" : CellText.trim(cells[given.valueColumn()]);
    boolean isDate = concept.isDueDate() || concept == Concept.LMP || concept == Concept.END_DATE;
    PartialDate partial = PartialDate.of(CellText.trim(cells[dateColumn]));
    if (isDate && PartialDate.of(typed) != null) {
      if (concept == Concept.LMP) {
        out.context(NO_VALUE);
        return;
      }
      partial = concept == Concept.END_DATE ? PartialDate.of(typed) : partial;
      concept = concept == Concept.END_DATE ? Concept.BIRTH : Concept.PREGNANT;
    } else if (partial != null && (concept == Concept.WEEKS || concept == Concept.DAYS)) {
      concept = Concept.PREGNANT;
    }
    if (partial != null && !concept.needsDay()) {
      cells[dateColumn] = partial.isMonth() || concept.isEnding() ? partial.first().toString() : "";
    }
    Message refusal = concept.field().isEmpty() ? null : given.fault(typed);
    Header header = refusal != null ? bare : header(given.valueColumn(), concept);
    Captured read = Captured.from(row, header, cells);
    Rejection fault = read.rejection();
    if (fault != null && fault.field().equals(Fields.VISIT_DATE.name()) && mayBeUndated(concept)) {
      cells[dateColumn] = "";
      read = Captured.from(row, header, cells);
      fault = read.rejection();
    }
    Case subject = read.subject();
    if (subject == null) {
      if (fault != null) {
        out.reject(fault);
      }
      return;
    }
    if (fault == null && !concept.field().isEmpty()) {
      Object value = subject.find(concept.valueField());
      if (value instanceof Quantity amount && amount.unit() == null) {
        refusal = given.faultWithoutUnit(amount, concept.valueField());
      }
      if (refusal != null) {
        fault = Rejection.of(subject, concept.field(), cells[given.valueColumn()], refusal);
      } else if (value == null) {
        out.context(NO_VALUE);
        return;
      }
    }
    if (MissingMarks.isNoValue(subject.id()) || isSpreadsheetError(subject.id())) {
      Message why = VISIT_SHAPES.get("no-patient");
      out.reject(Rejection.of(subject, Binder.ID, subject.id(), why));
      return;
    }
    if (concept.isEnding()) {
      // It took place between its visit_date and its end_date. Either may be unknown.
      LocalDate day = subject.find(Fields.VISIT_DATE);
      subject =
          subject
              .with(Fields.END_DATE, partial == null ? day : partial.last())
              .with(Fields.VISIT_DATE, given.comparator().isEmpty() ? day : null);
    } else if (concept == Concept.TWINS) {
      subject = subject.with(Fields.FETUSES, 2);
      concept = Concept.FETUSES;
    }
    out.add(subject.attach(new Observation(concept, from, fault, given.pressure(cells))));
  }

  /**
   * Gives out a diagnosis. The onset of a pregnancy is often the day on which the pregnancy was
   * first noticed, so it is the last period only if the job maps its code to {@code lmp}.
   *
   * @param over whether it is resolved, and has no end date
   */
  void readDiagnosis(
      TableRow row, String[] cells, Measurement given, boolean over, Provenance from, Records out) {
    Concept concept = given.concept();
    boolean hasOnset = !cells[dateColumn].isEmpty() && given.comparator().isEmpty();
    if (concept == Concept.TWINS && (hasOnset || !over)) {
      read(row, cells, given, from, out);
    }
    if (concept == Concept.LMP && PartialDate.of(cells[dateColumn]) == null) {
      read(row, cells, new Measurement(concept, dateColumn, "", "", false), from, out);
    }
    if (concept.isEnding()) {
      read(row, cells, given, from, out);
    } else if (Set.of(Concept.PREGNANT, Concept.STATUS, Concept.TWINS, Concept.LMP)
        .contains(concept)) {
      Measurement resolved =
          hasOnset
              ? Measurement.of(Concept.RESOLVED)
              : Measurement.noLaterThanItsDay(Concept.RESOLVED);
      read(row, cells, over ? resolved : Measurement.of(Concept.PREGNANT), from, out);
    } else {
      out.context(Observation.OTHER_CODE);
    }
  }

  /** Every row whose id is {@code #REF!} would otherwise be of one patient. */
  private static boolean isSpreadsheetError(String id) {
    return id.startsWith("#") && (id.endsWith("!") || id.endsWith("?"));
  }

  /** The day on which a height or a due date was recorded can be done without. */
  private static boolean mayBeUndated(Concept concept) {
    return concept.isEnding() || (!concept.needsDay() && !concept.field().isEmpty());
  }
}
