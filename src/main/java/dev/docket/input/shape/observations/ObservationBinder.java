package dev.docket.input.shape.observations;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Quantity;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.Unit;
import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.Captured;
import dev.docket.input.shape.TableRow;
import dev.docket.input.value.CellText;
import dev.docket.input.value.DateOrder;
import dev.docket.input.value.FileConventions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Makes a case of one observation. It names the value's column after the concept's field, so the
 * value is read just as it would be in a table with one visit a row. Threads may share it.
 */
final class ObservationBinder {
  static final int NO_COLUMN = -1;

  static final Message NO_VALUE = ObservationMessages.get("no-value");

  private static final Map<String, String> UNITS = ObservationWords.tags("units");

  private record Naming(int column, Concept concept) {}

  private final Binder binder;
  private final List<String> names;
  private final int dateColumn;

  /** Reads a row's patient and day, and no value. */
  private final Header bare;

  private final Map<Naming, Header> headers = new ConcurrentHashMap<>();
  private final Map<Concept, Field<?>> fields = new ConcurrentHashMap<>();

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
    Field<?> field = field(concept);
    boolean dayFirst = bare.dateOrder(FileConventions.NONE.closed()) == DateOrder.DMY;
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
    String[] cells = ArrayUtils.add(own, ownName(given.unit()));
    Concept concept = inUnit(given);
    Message refusal = refusal(concept, given, cells);
    Header header = refusal != null ? bare : header(given.valueColumn(), concept);
    Captured read = Captured.from(row, header, cells);
    Rejection fault = read.rejection();
    if (fault != null && fault.field().equals("visit_date") && mayBeUndated(concept)) {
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
      Object value = subject.find(field(concept));
      if (value instanceof Quantity amount && amount.unit() == null) {
        refusal = unitFault(concept, given, amount);
      }
      if (refusal != null) {
        fault = Rejection.of(subject, concept.field(), cells[given.valueColumn()], refusal);
      } else if (value == null) {
        out.context(NO_VALUE);
        return;
      }
    }
    if (subject.id().isEmpty()) {
      Message why = ObservationMessages.get("no-patient");
      out.reject(Rejection.of(subject, "id", "", why));
      return;
    }
    out.add(subject.attach(new Observation(concept, from, fault)));
  }

  /**
   * Gives out a diagnosis of pregnancy. Its onset is often the day on which the pregnancy was first
   * noticed, so it is the last period only if the job maps its code to {@code lmp}.
   */
  void readDiagnosis(TableRow row, String[] cells, Concept concept, Provenance from, Records out) {
    if (concept == Concept.LMP) {
      read(row, cells, new Measurement(concept, dateColumn, "", "", false), from, out);
    } else if (concept == Concept.PREGNANT || concept == Concept.STATUS) {
      read(row, cells, Measurement.of(Concept.PREGNANT), from, out);
    } else {
      out.context(Observation.OTHER_CODE);
    }
  }

  /** The day on which a height or a due date was recorded can be done without. */
  private static boolean mayBeUndated(Concept concept) {
    return !concept.needsDay() && !concept.field().isEmpty();
  }

  /** A gestational age is weeks or days by its unit, whichever its code suggests. */
  private static Concept inUnit(Measurement given) {
    if (given.concept() != Concept.WEEKS && given.concept() != Concept.DAYS) {
      return given.concept();
    }
    String unit = ownName(given.unit());
    return unit.equals("days")
        ? Concept.DAYS
        : unit.equals("weeks") ? Concept.WEEKS : given.concept();
  }

  /** Returns what is wrong with a value that reading it would not show; null if nothing is. */
  private static @Nullable Message refusal(Concept concept, Measurement given, String[] cells) {
    if (concept.field().isEmpty()) {
      return null;
    }
    String value = CellText.trim(cells[given.valueColumn()]);
    if (!given.comparator().isEmpty()) {
      String limit = Messages.excerpt(given.comparator() + " " + value);
      return ObservationMessages.get("comparator", concept.field(), limit);
    } else if (concept != Concept.WEEKS && concept != Concept.DAYS) {
      return null;
    } else if (!given.unit().isEmpty()) {
      return ownName(given.unit()).equals(concept.field())
          ? null
          : unknownUnit(concept, given, List.of("wk", "d"));
    }
    // "24w3d" says its own units.
    boolean bare = value.chars().noneMatch(c -> c == '+' || Character.isLetter(c));
    return given.needsUnit() && bare ? noUnit(concept, value) : null;
  }

  /** Returns why a measurement must not stay without a unit; null if it may. */
  private @Nullable Message unitFault(Concept concept, Measurement given, Quantity amount) {
    if (given.unit().isEmpty()) {
      return given.needsUnit() ? noUnit(concept, amount.toString()) : null;
    }
    return unknownUnit(concept, given, field(concept).units().stream().map(Unit::name).toList());
  }

  private static Message unknownUnit(Concept concept, Measurement given, List<String> known) {
    String unit = Messages.excerpt(given.unit());
    return ObservationMessages.get("unknown-unit", concept.field(), unit, known);
  }

  private static Message noUnit(Concept concept, String value) {
    return ObservationMessages.get("no-unit", concept.field(), Messages.excerpt(value));
  }

  /** Returns docket's name for a UCUM code; any other spelling as it is. */
  static String ownName(String unit) {
    return UNITS.getOrDefault(unit, UNITS.getOrDefault(CellText.key(unit), unit));
  }

  private Field<?> field(Concept concept) {
    return fields.computeIfAbsent(
        concept, key -> binder.fieldOf(key.field()).orElseThrow().field());
  }
}
