package dev.docket.input.bind;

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
import dev.docket.input.value.Fault;
import dev.docket.input.value.FileConventions;
import dev.docket.input.value.FileConventions.Question;
import dev.docket.input.value.GridSize;
import dev.docket.input.value.Grids;
import dev.docket.input.value.ValueReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One evaluator's fields, bound to the columns of one header. */
final class Binding {
  private final Layout layout;
  private final Columns columns;
  private final Match match;
  private final @Nullable GridSize gridSize;
  private final Slot[] slots;
  private final CarriedColumns carried;
  private final boolean dayFirst;
  private final List<String> found = new ArrayList<>();
  private final List<String> lacking = new ArrayList<>();

  Binding(Layout layout, Match match, Match own, Columns columns, Binder.Rules rules) {
    this.layout = layout;
    this.columns = columns;
    this.match = match;
    this.gridSize = rules.gridSize();
    List<Field<?>> fields = layout.declaration().fields();
    this.slots = new Slot[fields.size()];
    boolean gridSeen = false;
    for (int i = 0; i < slots.length; i++) {
      Field<?> field = fields.get(i);
      boolean maySpread = Grids.isGrid(field) && !gridSeen && match.feeds(i).isEmpty();
      gridSeen |= Grids.isGrid(field);
      SpreadGrid spread = maySpread ? SpreadGrid.find(columns) : null;
      List<Feed> feeds = spread != null ? spread.feeds() : match.feeds(i);
      slots[i] = new Slot(field, feeds, i < layout.declaration().required().size(), spread);
      if (!feeds.isEmpty()) {
        found.add(field.name());
      } else if (slots[i].required) {
        lacking.add(field.name());
      }
    }
    for (Slot slot : slots) {
      Optional<Field<?>> leader = slot.field.leader();
      if (leader.isPresent()) {
        slot.follow(slots[layout.indexOf(leader.get())], columns);
      }
    }
    this.carried = new CarriedColumns(rules.carried(), columns, slots);
    this.dayFirst =
        !hasDatePattern("m")
            && (hasDatePattern("d") || match.portugueseLead() + own.portugueseLead() > 0);
  }

  /** Tells whether a date's header shows a pattern that starts so, as "DUM (mm/dd/aaaa)" does. */
  private boolean hasDatePattern(String start) {
    for (Slot slot : slots) {
      for (Feed feed : slot.field.type() == Field.Type.DATE ? slot.feeds : List.<Feed>of()) {
        String note = CellText.key(Vocabulary.note(columns.name(feed.column())));
        if (note.startsWith(start) && Vocabulary.isDatePattern(note)) {
          return true;
        }
      }
    }
    return false;
  }

  Declaration declaration() {
    return layout.declaration();
  }

  List<Slot> slots() {
    return List.of(slots);
  }

  /** Returns the names of the fields that have a column. */
  List<String> found() {
    return found;
  }

  /** Returns the names of the required fields that have none. */
  List<String> lacking() {
    return lacking;
  }

  /** Tells whether the evaluator requires no field, so that almost any header would do for it. */
  boolean isLenient() {
    return declaration().required().isEmpty();
  }

  boolean isComplete() {
    return lacking.isEmpty() && !found.isEmpty();
  }

  boolean isSpread() {
    for (Slot slot : slots) {
      if (slot.spread != null) {
        return true;
      }
    }
    return false;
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
    remarks.addAll(carried.remarks());
    return remarks;
  }

  CarriedColumns carried() {
    return carried;
  }

  /** Counts the fields that have a value in this row, among the required ones or among all. */
  int filled(String[] cells, boolean requiredOnly) {
    int count = 0;
    for (Slot slot : slots) {
      count += (slot.required || !requiredOnly) && slot.pick(cells) != null ? 1 : 0;
    }
    return count;
  }

  Optional<FileConventions> answer(Question question, String[] cells, FileConventions conventions) {
    for (Slot slot : slots) {
      Feed feed = slot.pick(cells);
      if (feed != null) {
        String text = CellText.trim(cells[feed.column()]);
        Optional<FileConventions> answered = conventions.answeredBy(question, slot.field, text);
        if (answered.isPresent()) {
          return answered;
        }
      }
    }
    return Optional.empty();
  }

  /** Gives the row to {@code out}, as a case or as the rejection of its first bad field. */
  @Nullable Question read(
      String[] cells, String id, Origin origin, FileConventions conventions, Records out) {
    List<Message> warnings = List.of();
    if (!match.faults().isEmpty()) {
      out.reject(new Rejection(origin, id, "", "", match.faults().get(0), ""));
      return null;
    }
    @Nullable Object[] values = new Object[slots.length];
    for (int i = 0; i < slots.length; i++) {
      Slot slot = slots[i];
      if (slot.absent && !slot.required) {
        continue;
      }
      Feed feed = slot.pick(cells);
      if (feed == null) {
        if (slot.required) {
          out.reject(missing(slot, id, origin));
          return null;
        }
        values[i] = Case.EMPTY;
        continue;
      }
      String text = CellText.trim(cells[feed.column()]);
      Object value =
          slot.spread != null
              ? slot.spread.read(cells, slot.field, gridSize)
              : ValueReader.read(text, slot.field, feed.unit(), conventions, dayFirst);
      if (value instanceof Question question) {
        return question;
      } else if (value instanceof Fault && slot.field.isLenient() && !slot.required) {
        warnings =
            List.of(
                Text.BIND.get(Case.UNREAD_COLUMN, columns.name(feed.column()), slot.field.name()));
        continue;
      } else if (value instanceof Fault fault) {
        String typed = slot.spread != null ? String.join("/", slot.spread.rows(cells)) : text;
        String name = slot.nameIn(feed);
        out.reject(
            new Rejection(
                origin, id, name, Messages.excerpt(typed), fault.explain(name, typed), ""));
        return null;
      }
      values[i] = value;
    }
    out.add(new Case(layout, origin, id, values, carried.of(cells, id)).withWarnings(warnings));
    return null;
  }

  private Rejection missing(Slot slot, String id, Origin origin) {
    String name = slot.absent ? slot.field.name() : slot.nameIn(slot.feeds.get(0));
    Message how =
        slot.absent
            ? Text.BIND.get("is-absent")
            : Text.BIND.get("is-empty", columns.name(slot.feeds.get(0).column()));
    Message reason = Text.BIND.get("missing-field", name, declaration().name(), how);
    return new Rejection(origin, id, name, "", reason, "");
  }
}
