package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.docket.core.Case;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Layout;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.value.CellText;
import dev.docket.input.value.Clues;
import dev.docket.input.value.FileConventions;
import dev.docket.input.value.ValueFault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One evaluator's fields, bound to the columns of one header. It turns a row into a case. */
final class Binding {
  /** What a binding is made from, besides the columns of each field. */
  record Parts(
      Evaluator evaluator,
      Layout layout,
      ColumnMatch match,
      HeaderMatches header,
      Binder.JobColumns rules,
      Map<String, String> titles,
      boolean partial) {}

  /** A question that the first rows gave no cause for, and that a later row may raise. */
  record LateQuestion(Predicate<String[]> isRaisedBy, Message reason) {}

  final Parts parts;
  private final List<LateQuestion> late;
  private final Map<Field<?>, Function<String, String>> rewrites;
  private final Layout layout;
  private final Columns columns;
  private final BoundField[] fields;

  /** The places of the fields that have a column or are required. */
  private final int[] toRead;

  private final CarriedColumns carried;
  private final boolean dayFirst;
  private final List<String> found = new ArrayList<>();
  private final List<String> lacking = new ArrayList<>();

  /** Whether a required field has a column whose header is no guess. */
  private boolean isAnchored;

  /** Where the header has no id, the columns that may name a case instead. */
  private final List<SourceColumn> spareIds = new ArrayList<>();

  Binding(
      Parts parts,
      List<List<SourceColumn>> sources,
      List<LateQuestion> late,
      Map<Field<?>, Function<String, String>> rewrites) {
    this.rewrites = rewrites;
    this.parts = parts;
    this.late = late;
    this.layout = parts.layout;
    this.columns = parts.header.columns();
    this.fields = BoundField.all(layout, parts.match, sources, parts.header, parts.partial);
    for (int i = 0; i < fields.length; i++) {
      count(fields[i]);
      for (SourceColumn source : sources.get(i)) {
        if (source.mayHoldName() && parts.header.own().sources().get(0).isEmpty()) {
          spareIds.add(source);
        }
      }
    }
    for (Field<?> field : declaration().required()) {
      for (String name : field.vocabulary().words("names")) {
        columns
            .find(name)
            .forEach(at -> spareIds.add(new SourceColumn(at, 0, null, Certainty.EXACT, "or id")));
      }
    }
    this.toRead =
        IntStream.range(0, fields.length)
            .filter(i -> fields[i].required || !fields[i].isAbsent())
            .toArray();
    this.carried = new CarriedColumns(parts.rules.carried(), columns, fields, parts.titles);
    int lead = parts.match.dayFirstLead() + parts.header.own().dayFirstLead();
    this.dayFirst = !hasDatePattern("m") && (hasDatePattern("d") || lead > 0);
  }

  private void count(BoundField bound) {
    BoundField given = bound.isAbsent() ? standInFor(bound) : bound;
    if (given != null) {
      found.add(bound.field.name());
      isAnchored |= bound.required && !given.sources.stream().allMatch(columns::isGuessed);
    } else if (bound.required) {
      lacking.add(bound.field.name());
    }
  }

  /** Returns the field that may be given instead of this one, if it has a column; else null. */
  private @Nullable BoundField standInFor(BoundField bound) {
    Optional<Field<?>> standIn = bound.field.standIn();
    BoundField other = standIn.isPresent() ? fields[layout.indexOf(standIn.get())] : null;
    return other == null || other.isAbsent() ? null : other;
  }

  /** Tells whether a date's header shows a pattern that starts so, as "DUM (mm/dd/aaaa)" does. */
  private boolean hasDatePattern(String start) {
    for (BoundField bound : fields) {
      for (String name :
          columns.names(bound.field.type() == Field.Type.DATE ? bound.sources : List.of())) {
        String note = CellText.key(FieldNames.note(StringUtils.stripEnd(name, ": ")));
        if (note.startsWith(start) && FieldNames.isDatePattern(note)) {
          return true;
        }
      }
    }
    return false;
  }

  Declaration declaration() {
    return layout.declaration();
  }

  BoundField field(Field<?> field) {
    return fields[layout.indexOf(field)];
  }

  List<BoundField> fields() {
    return List.of(fields);
  }

  /** Returns the names of the fields that have a column. */
  List<String> found() {
    return found;
  }

  boolean isAnchored() {
    return isAnchored;
  }

  /** Returns the names of the required fields that have no column, not even an unreadable one. */
  List<String> lacking() {
    return lacking.stream().filter(field -> !parts.match.isUnreadable(field)).toList();
  }

  /**
   * Says how near the header is to this evaluator's. A word of its trade outweighs a field, since a
   * level pack may well share a header or two with visits.
   */
  double nearness() {
    List<String> signs =
        declaration().required().stream()
            .flatMap(field -> field.vocabulary().words("signs").stream())
            .toList();
    boolean hasSign =
        columns.names().stream()
            .anyMatch(name -> !Collections.disjoint(CellText.words(name), signs));
    return found.size() + (hasSign ? 1.5 : 0);
  }

  /** Tells whether no field is required, so that almost any header would do. */
  boolean requiresNothing() {
    return parts.partial || declaration().required().isEmpty();
  }

  boolean isComplete() {
    return lacking.isEmpty() && !found.isEmpty();
  }

  /** Tells whether its only column is a guess. */
  boolean isGuessed() {
    return found.size() == 1
        && Arrays.stream(fields)
            .flatMap(bound -> bound.sources.stream())
            .allMatch(columns::isGuessed);
  }

  boolean isSpread() {
    return Arrays.stream(fields).anyMatch(bound -> bound.spread != null);
  }

  /** Tells whether the headers put the day first, by their language or by a pattern. */
  boolean suggestsDayFirst() {
    return dayFirst;
  }

  RowInProgress row(String[] cells, FileConventions conventions) {
    return new RowInProgress(cells, conventions, dayFirst);
  }

  List<Message> faults() {
    return parts.match.faults();
  }

  /** Says which columns may hold the required fields that it lacks. */
  List<Message> hints() {
    List<Message> hints = new ArrayList<>();
    for (int i = 0; i < fields.length; i++) {
      for (int column = 0;
          lacking.contains(fields[i].field.name()) && column < columns.size();
          column++) {
        if (!parts.match.named().get(column)
            && parts.match.names().loose().hasWordFor(i, columns.name(column))) {
          String quoted =
              new String(JsonStringEncoder.getInstance().quoteAsString(columns.name(column)));
          hints.add(
              INPUT.get(
                  "column-not-read", columns.describe(column), fields[i].field.stem(), quoted));
        }
      }
    }
    return faults().isEmpty() ? hints : List.of();
  }

  CarriedColumns carried() {
    return carried;
  }

  /** Counts the fields that have a value in this row, among the required ones or among all. */
  int filled(String[] cells, boolean requiredOnly) {
    int count = 0;
    for (BoundField bound : fields) {
      BoundField standIn = standInFor(bound);
      boolean counts = bound.required || !requiredOnly;
      boolean isFilled =
          bound.firstFilled(cells) != null
              || (standIn != null && standIn.firstFilled(cells) != null);
      count += counts && isFilled ? 1 : 0;
    }
    return count;
  }

  /** Shows a row's cells to the search for clues. */
  void show(String[] cells, Clues clues) {
    for (int i : toRead) {
      for (SourceColumn source : fields[i].sources) {
        clues.see(fields[i].reader, source.unit(), source.text(cells));
      }
    }
  }

  /**
   * Gives the row to {@code out}, as a case or as the rejection of its first bad field. The fields
   * that could be read go with the rejection.
   */
  void read(
      String[] cells, String givenId, Origin origin, FileConventions conventions, Records out) {
    String id = spareIds.isEmpty() || !givenId.isEmpty() ? givenId : spareId(cells);
    if (!faults().isEmpty()) {
      out.reject(new Rejection(origin, id, "", "", faults().get(0), ""));
      return;
    }
    for (LateQuestion question : late) {
      if (question.isRaisedBy.test(cells)) {
        out.reject(new Rejection(origin, id, "", "", question.reason, ""));
        return;
      }
    }
    RowInProgress row = row(cells, conventions);
    @Nullable Object[] values = new Object[fields.length];
    Rejection rejection = null;
    for (int i : toRead) {
      BoundField bound = fields[i];
      Object value = bound.isAbsent() ? null : read(bound, row);

      if (rejection == null && value instanceof ValueFault fault) {
        rejection = unreadable(bound, fault, row, id, origin);
      } else if (rejection == null && bound.required && isLacking(bound, value)) {
        rejection = missing(bound, cells, id, origin);
      }
      values[i] = value instanceof ValueFault ? Case.EMPTY : value;
      if (value == Case.EMPTY && bound.saysUnknown(cells)) {
        values[i] = Case.UNKNOWN;
      }
    }
    Case subject = new Case(layout, origin, id, values, carried.of(cells, id));
    if (rejection != null) {
      out.reject(rejection, subject);
    } else {
      out.add(subject);
    }
  }

  /** Returns the case of those of a row's fields that can be read. */
  Case readable(String[] cells, FileConventions conventions) {
    RowInProgress row = row(cells, conventions);
    @Nullable Object[] values = new Object[fields.length];
    for (int i : toRead) {
      Object value = fields[i].isAbsent() ? null : read(fields[i], row);
      values[i] = value instanceof ValueFault ? Case.EMPTY : value;
    }
    return new Case(layout, new Origin("", 0), "", values, List.of());
  }

  private boolean isLacking(BoundField bound, @Nullable Object value) {
    return (value == null || value == Case.EMPTY) && standInFor(bound) == null;
  }

  private Object read(BoundField bound, RowInProgress row) {
    Function<String, String> change = rewrites.get(bound.field);
    if (change != null) {
      String[] cells = row.cells.clone();
      bound.sources.stream()
          .filter(source -> !source.holdsName(row.cells))
          .forEach(source -> cells[source.index()] = change.apply(source.text(row.cells)));
      RowInProgress changed = row(cells, row.conventions);
      Object value = readAsTyped(bound, changed);
      row.source = changed.source;
      return value;
    }
    return readAsTyped(bound, row);
  }

  private Object readAsTyped(BoundField bound, RowInProgress row) {
    if (bound.spread == null) {
      return bound.read(row);
    }
    row.source = bound.firstFilled(row.cells);
    return row.source == null
        ? Case.EMPTY
        : bound.spread.read(row.cells, bound.field, parts.rules.gridSize());
  }

  private String spareId(String[] cells) {
    for (SourceColumn source : spareIds) {
      if (source.holdsName(cells) && !CellText.isMissing(source.text(cells))) {
        return source.text(cells);
      }
    }
    return "";
  }

  private static Rejection unreadable(
      BoundField bound, ValueFault fault, RowInProgress row, String id, Origin origin) {
    SourceColumn source = row.source != null ? row.source : bound.sources.get(0);
    String typed =
        bound.spread != null
            ? String.join("/", bound.spread.rows(row.cells))
            : source.text(row.cells);
    String name = bound.nameIn(source);
    return new Rejection(origin, id, name, Messages.excerpt(typed), fault.explain(name, typed), "");
  }

  private Rejection missing(BoundField bound, String[] cells, String id, Origin origin) {
    String name = bound.isAbsent() ? bound.field.name() : bound.nameIn(bound.sources.get(0));
    Message how = INPUT.get("is-absent");
    if (!bound.isAbsent()) {
      SourceColumn source = bound.sources.get(0);
      String header = columns.name(source.index());
      String text = Messages.excerpt(source.text(cells));
      how =
          CellText.isMissing(text)
              ? INPUT.get("is-empty", header)
              : INPUT.get(source.holdsName(cells) ? "is-name" : "is-unknown", header, text);
    }
    Message reason = INPUT.get("missing-field", name, declaration().name(), how);
    return new Rejection(origin, id, name, "", reason, "");
  }
}
