package dev.docket.input.bind;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Declaration;
import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.Suggestions;
import dev.docket.input.value.CellText;
import dev.docket.input.value.Conventions;
import dev.docket.input.value.DateOrder;
import dev.docket.input.value.FileConventions;
import dev.docket.input.value.FileConventions.Question;
import dev.docket.input.value.Units;
import dev.docket.input.value.ValueReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A table's header, or a JSON record's keys, bound to every evaluator. Threads may share it. */
public final class Header {
  private static final int MOST_REASONS = 10;

  private final Columns columns;
  private final Match own;
  private final List<Feed> ids;
  private final List<Feed> evaluatorNames;
  private final List<Binding> bindings;
  private final Dispatch dispatch;
  private final List<Binding> used;

  /**
   * Joins the bindings of one header.
   *
   * @param own the match of the id and the evaluator's name
   * @param unnamed those of the bindings that a record may go to without naming its evaluator
   */
  Header(Columns columns, Match own, List<Binding> bindings, List<Binding> unnamed) {
    this.columns = columns;
    this.own = own;
    this.ids = own.feeds(0);
    this.evaluatorNames = own.feeds(1);
    this.bindings = bindings;
    this.dispatch = new Dispatch(unnamed);
    this.used = (evaluatorNames.isEmpty() ? dispatch : new Dispatch(bindings)).candidates();
  }

  public int width() {
    return columns.size();
  }

  /** Returns how many columns there are up to the last one that has a name. */
  public int namedWidth() {
    int width = columns.size();
    while (width > 0 && columns.name(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  public List<String> names() {
    List<String> names = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      names.add(columns.name(column));
    }
    return names;
  }

  /**
   * Tells whether it has all that some evaluator requires. It may still have a {@link #refusal}.
   */
  public boolean isRecognised() {
    return !used.isEmpty();
  }

  /** Counts the fields that it has columns for, the id among them. */
  public int score() {
    int score = ids.isEmpty() ? 0 : 1;
    for (Binding binding : shown()) {
      score += binding.found().size();
    }
    return score + evaluatorNames.size();
  }

  /** Tells whether a record names its evaluator here, or has a field of any. */
  public boolean hasAnyField() {
    boolean any = !evaluatorNames.isEmpty();
    for (Binding binding : bindings) {
      any |= !binding.found().isEmpty();
    }
    return any;
  }

  public boolean hasIds() {
    return !ids.isEmpty();
  }

  public boolean namesEvaluator() {
    return !evaluatorNames.isEmpty();
  }

  /** Tells whether it has the fields of an evaluator that would not take just any. */
  public boolean isSelfEvident() {
    return used.stream().anyMatch(binding -> !binding.isLenient());
  }

  /** Returns the columns that feed a measurement. */
  public int[] measureColumns() {
    List<Integer> found = new ArrayList<>();
    for (Binding binding : used) {
      for (Slot slot : binding.slots()) {
        for (Feed feed : slot.field.units().isEmpty() ? List.<Feed>of() : slot.feeds) {
          found.add(feed.column());
        }
      }
    }
    int[] measures = new int[found.size()];
    for (int i = 0; i < measures.length; i++) {
      measures[i] = found.get(i);
    }
    return measures;
  }

  /** Tells whether a column is in the header, and has no name. */
  public boolean isUnnamed(int column) {
    return column < columns.size() && columns.name(column).isEmpty();
  }

  /** Returns the file's order of day and month if a date in this row needs it; else null. */
  public @Nullable DateOrder dateOrderIn(String[] cells, Conventions conventions) {
    return needsDateOrder(cells) ? dateOrder(conventions.settle(Question.DATE_ORDER)) : null;
  }

  /** Tells whether a date in this row has its year last and its month as a number. */
  public boolean needsDateOrder(String[] cells) {
    for (Binding binding : cells.length < width() ? List.<Binding>of() : used) {
      for (Slot slot : binding.slots()) {
        Feed feed = slot.field.type() == Field.Type.DATE ? slot.pick(cells) : null;
        if (feed != null && ValueReader.needsDateOrder(CellText.trim(cells[feed.column()]))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the order of day and month under this header; null if nothing settles it. */
  public @Nullable DateOrder dateOrder(FileConventions conventions) {
    return conventions.dateOrder(used.stream().anyMatch(Binding::suggestsDayFirst));
  }

  public boolean hasDates() {
    for (Binding binding : used) {
      for (Slot slot : binding.slots()) {
        if (!slot.absent && slot.field.type() == Field.Type.DATE) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns why no table under this header can be read; empty if one can. */
  public List<Message> refusal() {
    List<Message> reasons = new ArrayList<>(own.faults());
    for (Binding binding : shown()) {
      reasons.addAll(binding.faults());
    }
    if (used.isEmpty()) {
      reasons.add(unknown());
      reasons.addAll(columns.garbled());
    } else if (evaluatorNames.isEmpty() && dispatch.isUndecidable()) {
      reasons.add(Text.BIND.get("which-grid", Dispatch.names(used)));
    }
    return reasons.subList(0, Math.min(MOST_REASONS, reasons.size()));
  }

  private Message unknown() {
    Binding nearest = dispatch.nearest();
    if (nearest != null && !nearest.found().isEmpty() && !nearest.lacking().isEmpty()) {
      List<String> lacking = nearest.lacking();
      String evaluator = nearest.declaration().name();
      return Text.BIND.get("lacks-fields", evaluator, nearest.found(), lacking, lacking.get(0));
    }
    List<Message> needs = new ArrayList<>();
    String example = "";
    for (Binding binding : nearest == null ? bindings : List.of(nearest)) {
      Declaration declared = binding.declaration();
      List<Field<?>> fields = binding.isLenient() ? declared.optional() : declared.required();
      needs.add(
          Text.BIND.get(binding.isLenient() ? "needs-any" : "needs", declared.name(), fields));
      example = example.isEmpty() && !fields.isEmpty() ? fields.get(0).name() : example;
    }
    return Text.BIND.get("no-header", needs, example);
  }

  /** Returns what deserves a look, though the table can be read. */
  public List<Message> remarks() {
    List<Message> remarks = new ArrayList<>(used.isEmpty() ? List.of() : columns.garbled());
    for (Binding binding : used) {
      remarks.addAll(binding.remarks());
    }
    return remarks;
  }

  /** Returns the evaluators that it is for, or else the one that it comes closest to. */
  public List<Declaration> evaluators() {
    List<Declaration> declarations = new ArrayList<>();
    for (Binding binding : shown()) {
      declarations.add(binding.declaration());
    }
    return declarations;
  }

  /** Returns the headers that feed each field, best first. A measurement is named by its unit. */
  public Map<String, List<String>> feeds() {
    return feeds(false);
  }

  /**
   * Returns the {@code columns} of a job that would read this header just so. A grid over columns
   * cannot be mapped, and a unit from the row of units would not hold for a file without that row.
   */
  public Map<String, List<String>> mapping() {
    return feeds(true);
  }

  /** Joins the {@link #feeds} or the {@link #mapping} of a file's several headers. */
  public static Map<String, List<String>> merged(
      List<Header> headers, Function<Header, Map<String, List<String>>> part) {
    Map<String, List<String>> all = new LinkedHashMap<>();
    for (Header header : headers) {
      for (Map.Entry<String, List<String>> feed : part.apply(header).entrySet()) {
        Set<String> names = new LinkedHashSet<>(all.getOrDefault(feed.getKey(), List.of()));
        names.addAll(feed.getValue());
        all.put(feed.getKey(), List.copyOf(names));
      }
    }
    return all;
  }

  private Map<String, List<String>> feeds(boolean forJob) {
    Map<String, List<String>> feeds = new LinkedHashMap<>();
    if (!ids.isEmpty()) {
      feeds.put(Binder.ID, columns.names(ids));
    }
    if (!evaluatorNames.isEmpty()) {
      feeds.put(Binder.EVALUATOR, columns.names(evaluatorNames));
    }
    for (Binding binding : shown()) {
      for (Slot slot : binding.slots()) {
        for (Feed feed : forJob && slot.spread != null ? List.<Feed>of() : slot.feeds) {
          boolean bare =
              feed.unit() == null || (forJob && !columns.unitBelow(feed.column()).isEmpty());
          String name = bare ? Vocabulary.stem(slot.field) : slot.nameIn(feed);
          feeds.putIfAbsent(name, new ArrayList<>());
          requireNonNull(feeds.get(name)).add(columns.name(feed.column()));
        }
      }
    }
    return feeds;
  }

  /** Returns the names of the required fields that it has no column for. */
  public List<String> lacking() {
    return shown().isEmpty() ? List.of() : shown().get(0).lacking();
  }

  /** Returns the names of the columns that feed no field and are not carried. */
  public List<String> unused() {
    Set<String> taken = new HashSet<>(List.of(""));
    feeds().values().forEach(taken::addAll);
    for (Binding binding : shown()) {
      binding.carried().sources().forEach(feeds -> taken.addAll(columns.names(feeds)));
    }
    return names().stream().filter(name -> !taken.contains(name)).toList();
  }

  private List<Binding> shown() {
    Binding nearest = dispatch.nearest();
    return used.isEmpty() && nearest != null ? List.of(nearest) : used;
  }

  /** Tells whether a row is this header again, as at the top of a page. */
  public boolean isRepeatedBy(String[] cells) {
    for (int i = 0; i < Math.max(cells.length, columns.size()); i++) {
      String key = i < cells.length ? CellText.key(cells[i]) : "";
      if (!key.equals(i < columns.size() ? columns.key(i) : "")) {
        return false;
      }
    }
    return true;
  }

  /** Tells whether a row without numbers names units: one that is declared, or one for each. */
  public boolean hasUnitsIn(String[] cells) {
    int measures = 0;
    int bracketed = 0;
    for (Binding binding : used) {
      for (Slot slot : binding.slots()) {
        for (Feed feed : slot.field.units().isEmpty() ? List.<Feed>of() : slot.feeds) {
          String cell = feed.column() < cells.length ? CellText.trim(cells[feed.column()]) : "";
          if (Units.find(slot.field, Columns.unbracketed(cell)) != null) {
            return true;
          }
          measures++;
          bracketed += Columns.bracketAt(cell) == 0 ? 1 : 0;
        }
      }
    }
    return measures > 0 && bracketed == measures;
  }

  /** Returns a row's id; empty if it has none. */
  public String idOf(String[] cells) {
    return Feed.firstText(ids, cells);
  }

  /** Reads a row, and looks ahead in the file if it must. */
  public void read(String[] cells, String id, Origin origin, Conventions conventions, Records out) {
    if (conventions.isSearching()) {
      conventions.offer(question -> answer(question, cells, conventions.known()));
      return;
    }
    Question open = read(cells, id, origin, conventions.known(), out);
    while (open != null) {
      open = read(cells, id, origin, conventions.settle(open), out);
    }
  }

  /** Returns the conventions with the answer to a question, if a cell of this row gives it. */
  public Optional<FileConventions> answer(
      Question question, String[] cells, FileConventions conventions) {
    String named = Feed.firstText(evaluatorNames, cells);
    List<Binding> chosen = named.isEmpty() ? dispatch.choose(cells) : byName(named);
    return chosen.size() == 1
        ? chosen.get(0).answer(question, cells, conventions)
        : Optional.empty();
  }

  /**
   * Gives a row of at least {@link #width()} cells to {@code out}, as a case or a rejection.
   *
   * @param id what {@link #idOf} gives for these cells
   * @return null if it did; else the open question that must be answered first
   */
  public @Nullable Question read(
      String[] cells, String id, Origin origin, FileConventions conventions, Records out) {
    String named = Feed.firstText(evaluatorNames, cells);
    List<Binding> chosen = named.isEmpty() ? dispatch.choose(cells) : byName(named);
    if (chosen.size() == 1 && own.faults().isEmpty()) {
      return chosen.get(0).read(cells, id, origin, conventions, out);
    } else if (!own.faults().isEmpty()) {
      out.reject(new Rejection(origin, id, "", "", own.faults().get(0), ""));
    } else if (named.isEmpty()) {
      String code = chosen.isEmpty() ? "no-evaluator" : "several-evaluators";
      Message reason = Text.BIND.get(code, Dispatch.names(chosen.isEmpty() ? bindings : chosen));
      out.reject(new Rejection(origin, id, "", "", reason, ""));
    } else {
      String typed = Messages.excerpt(named);
      Message hint = Suggestions.hint(named, Dispatch.names(bindings));
      Message reason = Text.BIND.get("unknown-evaluator", typed, hint);
      out.reject(new Rejection(origin, id, Binder.EVALUATOR, typed, reason, ""));
    }
    return null;
  }

  private List<Binding> byName(String name) {
    for (Binding binding : bindings) {
      String declared = binding.declaration().name();
      if (declared.equals(name) || CellText.key(declared).equals(CellText.key(name))) {
        return List.of(binding);
      }
    }
    return List.of();
  }
}
