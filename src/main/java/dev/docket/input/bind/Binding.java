package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Case;
import dev.docket.core.Declaration;
import dev.docket.core.Field;
import dev.docket.core.Layout;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.value.CellText;
import dev.docket.input.value.FileConventions;
import dev.docket.input.value.FileConventions.Question;
import dev.docket.input.value.GridSize;
import dev.docket.input.value.ValueFault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One evaluator's fields, bound to the columns of one header. It turns a row into a case. */
final class Binding {
  private final Layout layout;
  private final Columns columns;
  private final ColumnMatch match;
  private final @Nullable GridSize gridSize;
  private final boolean partial;
  private final BoundField[] fields;

  /** The places of the fields that have a column or are required. */
  private final int[] toRead;

  private final CarriedColumns carried;
  private final UnreadColumns unread;
  private final boolean dayFirst;
  private final List<String> found = new ArrayList<>();
  private final List<String> lacking = new ArrayList<>();
  private int strictCount;

  /** Where the header has no id, the weak columns, which may name a case instead. */
  private final List<SourceColumn> spareIds = new ArrayList<>();

  /**
   * Binds the fields.
   *
   * @param partial whether a row holds only part of a case, so that no field is required
   */
  Binding(
      Layout layout,
      ColumnMatch match,
      HeaderMatches header,
      Binder.JobColumns rules,
      Map<String, String> titles,
      boolean partial) {
    this.layout = layout;
    this.columns = header.columns();
    this.match = match;
    this.gridSize = rules.gridSize();
    this.partial = partial;
    this.fields = BoundField.all(layout, match, header, partial);
    for (int i = 0; i < fields.length; i++) {
      count(fields[i]);
      for (SourceColumn candidate : match.of(i).candidates()) {
        if (candidate.trust() == SourceColumn.Trust.WEAK
            && header.own().of(0).sources().isEmpty()) {
          spareIds.add(candidate);
        }
      }
    }
    this.toRead =
        IntStream.range(0, fields.length)
            .filter(i -> fields[i].required || !fields[i].isAbsent())
            .toArray();
    this.carried = new CarriedColumns(rules.carried(), columns, fields, titles);
    this.unread =
        partial ? new UnreadColumns(columns) : new UnreadColumns(fields, match, header, carried);
    this.dayFirst =
        !hasDatePattern("m") && (hasDatePattern("d") || isDayFirstLanguage(header.own()));
  }

  /** A lenient field has no say in which evaluator a header is for, unless it is a stand-in. */
  private void count(BoundField bound) {
    BoundField standIn = standInFor(bound);
    if (standIn != null || (!bound.isAbsent() && !bound.field.isLenient())) {
      found.add(bound.field.name());
      strictCount += bound.hasStrictSource() ? 1 : 0;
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

  /** The headers that are matched less surely only break a tie. */
  private boolean isDayFirstLanguage(ColumnMatch own) {
    int lead = match.dayFirstLead(true) + own.dayFirstLead(true);
    return lead > 0 || (lead == 0 && match.dayFirstLead(false) + own.dayFirstLead(false) > 0);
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

  List<BoundField> fields() {
    return List.of(fields);
  }

  /** Returns the names of the fields that have a column. */
  List<String> found() {
    return found;
  }

  /** Counts those of the found fields whose column is not a guess. */
  int strictCount() {
    return strictCount;
  }

  /** Returns the names of the required fields that have no column. */
  List<String> lacking() {
    return lacking;
  }

  /** Tells whether no field is required, so that almost any header would do. */
  boolean requiresNothing() {
    return partial || declaration().required().isEmpty();
  }

  boolean isComplete() {
    return lacking.isEmpty() && !found.isEmpty();
  }

  /** Tells whether its only column is a guess. */
  boolean isGuessed() {
    return strictCount == 0 && found.size() == 1;
  }

  boolean isSpread() {
    return Arrays.stream(fields).anyMatch(bound -> bound.spread != null);
  }

  /** Tells whether the headers put the day first, by their language or by a pattern. */
  boolean suggestsDayFirst() {
    return dayFirst;
  }

  List<Message> faults() {
    return match.faults();
  }

  List<Message> remarks() {
    List<Message> remarks = new ArrayList<>(match.remarks());
    remarks.addAll(unreadRemarks());
    remarks.addAll(carried.remarks());
    return remarks;
  }

  List<Message> unreadRemarks() {
    return faults().isEmpty() ? unread.remarks() : List.of();
  }

  CarriedColumns carried() {
    return carried;
  }

  /** Counts the fields that have a value in this row, among the required ones or among all. */
  int filled(String[] cells, boolean requiredOnly) {
    int count = 0;
    for (BoundField bound : fields) {
      BoundField standIn = standInFor(bound);
      boolean counts = requiredOnly ? bound.required : !bound.field.isLenient();
      boolean isFilled =
          bound.firstFilled(cells) != null
              || (standIn != null && standIn.firstFilled(cells) != null);
      count += counts && isFilled ? 1 : 0;
    }
    return count;
  }

  /** Returns the conventions with the answer to a question, if a cell of this row gives it. */
  Optional<FileConventions> answer(Question question, String[] cells, FileConventions conventions) {
    // A guessed column speaks last, lest it change how the sure ones are read.
    Optional<FileConventions> guessed = Optional.empty();
    for (BoundField bound : fields) {
      SourceColumn source = bound.firstFilled(cells);
      if (source != null) {
        Optional<FileConventions> answered =
            conventions.answeredBy(question, bound.field, source.text(cells));
        if (answered.isPresent() && source.isStrict()) {
          return answered;
        }
        guessed = guessed.isPresent() ? guessed : answered;
      }
    }
    return guessed;
  }

  /**
   * Gives the row to {@code out}, as a case or as the rejection of its first bad field. The fields
   * that could be read go with the rejection.
   *
   * @return null if it did; else the open question that must be answered first
   */
  @Nullable Question read(
      String[] cells, String givenId, Origin origin, FileConventions conventions, Records out) {
    String id = spareIds.isEmpty() || !givenId.isEmpty() ? givenId : spareId(cells);
    if (!match.faults().isEmpty()) {
      out.reject(new Rejection(origin, id, "", "", match.faults().get(0), ""));
      return null;
    }
    RowInProgress row = new RowInProgress(cells, conventions, dayFirst);
    @Nullable Object[] values = new Object[fields.length];
    Rejection rejection = null;
    for (int i : toRead) {
      BoundField bound = fields[i];
      Object value = bound.isAbsent() ? null : read(bound, row);
      if (value instanceof Question question) {
        return question;
      }
      if (rejection == null && value instanceof ValueFault fault) {
        rejection = unreadable(bound, fault, row, id, origin);
      } else if (rejection == null && bound.required && isLacking(bound, value)) {
        rejection = missing(bound, cells, id, origin);
      }
      values[i] = value instanceof ValueFault ? Case.EMPTY : value;
    }
    Case subject = new Case(layout, origin, id, values, carried.of(cells, id));
    if (rejection != null) {
      out.reject(rejection, subject);
    } else {
      List<Message> warnings = unread.warningsOf(row);
      out.add(warnings.isEmpty() ? subject : subject.withWarnings(warnings));
    }
    return null;
  }

  private boolean isLacking(BoundField bound, @Nullable Object value) {
    return (value == null || value == Case.EMPTY) && standInFor(bound) == null;
  }

  private @Nullable Object read(BoundField bound, RowInProgress row) {
    if (bound.spread == null) {
      return bound.read(row);
    }
    row.source = bound.firstFilled(row.cells);
    return row.source == null ? Case.EMPTY : bound.spread.read(row.cells, bound.field, gridSize);
  }

  private String spareId(String[] cells) {
    for (SourceColumn source : spareIds) {
      if (BoundField.holdsName(source, cells) && !CellText.isMissing(source.text(cells))) {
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
              : INPUT.get(
                  BoundField.holdsName(source, cells) ? "is-name" : "is-unknown", header, text);
    }
    Message reason = INPUT.get("missing-field", name, declaration().name(), how);
    return new Rejection(origin, id, name, "", reason, "");
  }
}
