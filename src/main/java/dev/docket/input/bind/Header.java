package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Declaration;
import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Question;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.Suggestions;
import dev.docket.input.value.CellText;
import dev.docket.input.value.Clues;
import dev.docket.input.value.DateOrder;
import dev.docket.input.value.FileConventions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table's header, or a JSON record's keys, bound to every evaluator. Threads may share it. */
public final class Header {
  private static final int MOST_REASONS = 10;

  private final Columns columns;
  private final ColumnMatch own;
  private final List<SourceColumn> ids;
  private final List<SourceColumn> evaluatorNames;
  private final List<Binding> bindings;
  private final List<Binding> unnamed;
  private final List<Question> questions;
  private final Dispatch dispatch;
  private final List<Binding> used;

  /**
   * Joins the bindings of one header.
   *
   * @param own the match of the id and the evaluator's name
   * @param unnamed those of the bindings that a record may go to without naming its evaluator
   */
  Header(
      Columns columns,
      ColumnMatch own,
      List<SourceColumn> ids,
      List<Binding> bindings,
      List<Binding> unnamed,
      List<Question> questions) {
    this.columns = columns;
    this.own = own;
    this.ids = ids;
    this.unnamed = unnamed;
    this.questions = questions;
    this.evaluatorNames = own.sources().get(1);
    this.bindings = bindings;
    this.dispatch = new Dispatch(unnamed);
    this.used = (evaluatorNames.isEmpty() ? dispatch : new Dispatch(bindings)).candidates();
  }

  /**
   * Returns this header as its table's first rows show that it is to be read, with what they leave
   * open. Each evaluator examines the rows of its own kind.
   *
   * @param isWhole whether the table has no other rows
   */
  public Header settledBy(List<String[]> rows, boolean isWhole, FileConventions conventions) {
    List<Binding> all = new ArrayList<>(bindings);
    List<Binding> eligible = new ArrayList<>(unnamed);
    List<Question> open = new ArrayList<>();
    List<SourceColumn> chosenIds = ids;
    for (Binding binding : columns.isKnownLayout ? List.<Binding>of() : used) {
      List<String[]> its =
          rows.stream().filter(cells -> choose(cells).equals(List.of(binding))).toList();
      if (!its.isEmpty()) {
        Examination examination = new Examination(binding, its, isWhole, conventions);
        Binding settled = examination.run();
        chosenIds = examination.chooseIds(ids);
        Collections.replaceAll(all, binding, settled);
        Collections.replaceAll(eligible, binding, settled);
        open.addAll(examination.questions());
      }
    }
    return new Header(columns, own, chosenIds, all, eligible, open);
  }

  /** Returns what must be answered before a row is read under it. */
  public List<Question> questions() {
    return questions;
  }

  public int width() {
    return columns.size();
  }

  /** Returns how many columns there are up to the last one that has a name. */
  public int namedWidth() {
    return CellText.withoutEmptyEnd(names()).size();
  }

  public List<String> names() {
    return columns.names();
  }

  /**
   * Tells whether it has all that some evaluator requires. It may still have a {@link #refusal}.
   */
  public boolean isRecognised() {
    return !used.isEmpty();
  }

  /**
   * Tells whether it is recognised only by one column that is a guess, such as "Level". Such a
   * table holds cases only if a row under the header makes one.
   */
  public boolean isGuessed() {
    return isRecognised() && !namesEvaluator() && used.stream().allMatch(Binding::isGuessed);
  }

  /** Counts the fields that it has columns for, the id among them. */
  public int score() {
    int fields =
        used.isEmpty()
            ? unnamed.stream().mapToInt(binding -> binding.found().size()).max().orElse(0)
            : used.stream().mapToInt(binding -> binding.found().size()).sum();
    return fields + (ids.isEmpty() ? 0 : 1) + evaluatorNames.size();
  }

  /** Tells whether a record names its evaluator here, or has a field of any. */
  public boolean hasAnyField() {
    return namesEvaluator() || bindings.stream().anyMatch(binding -> !binding.found().isEmpty());
  }

  public boolean hasIds() {
    return !ids.isEmpty();
  }

  public boolean namesEvaluator() {
    return !evaluatorNames.isEmpty();
  }

  /** Tells whether it has the fields of an evaluator that would not take just any. */
  public boolean isSelfEvident() {
    return used.stream().anyMatch(binding -> !binding.requiresNothing());
  }

  /** Returns the columns that feed a measurement. */
  public IntStream measureColumns() {
    return fieldsOf(Field.Type.QUANTITY).stream()
        .flatMap(bound -> bound.sources.stream())
        .mapToInt(SourceColumn::index);
  }

  /** Returns the fields of a type that have a column, among the evaluators that it is for. */
  private List<BoundField> fieldsOf(Field.Type type) {
    return used.stream()
        .flatMap(binding -> binding.fields().stream())
        .filter(bound -> bound.field.type() == type && !bound.isAbsent())
        .toList();
  }

  /** Tells whether a column is in the header, and has no name. */
  public boolean isUnnamed(int column) {
    return column < columns.size() && columns.name(column).isEmpty();
  }

  /** Returns the order of day and month under this header; null if nothing settles it. */
  public @Nullable DateOrder dateOrder(FileConventions conventions) {
    return conventions.dateOrder(used.stream().anyMatch(Binding::suggestsDayFirst));
  }

  /** Returns why no table under this header can be read; empty if one can. */
  public List<Message> refusal() {
    List<Message> reasons = new ArrayList<>(own.faults());
    for (Binding binding : shown()) {
      reasons.addAll(binding.faults());
    }
    if (used.isEmpty()) {
      reasons.addAll(HeaderRefusal.of(columns, dispatch.nearest(), bindings));
    } else if (evaluatorNames.isEmpty() && dispatch.isUndecidable()) {
      reasons.add(INPUT.get("which-grid", Dispatch.names(used)));
    }
    return reasons.subList(0, Math.min(MOST_REASONS, reasons.size()));
  }

  /** Returns what deserves a look, though the table can be read. */
  public List<Message> remarks() {
    List<Message> remarks = new ArrayList<>(used.isEmpty() ? List.of() : columns.garbled());
    for (Binding binding : used) {
      remarks.addAll(binding.carried().remarks());
    }
    return remarks;
  }

  /** Returns the evaluators that it is for, or else the one that it comes closest to. */
  public List<Declaration> evaluators() {
    return shown().stream().map(Binding::declaration).toList();
  }

  /** Returns every column that feeds a field, field by field and best first. */
  public List<ColumnUse> uses() {
    List<ColumnUse> uses = new ArrayList<>();
    for (SourceColumn id : ids) {
      uses.add(ColumnUse.of(Binder.ID, columns, id));
    }
    for (SourceColumn name : evaluatorNames) {
      uses.add(ColumnUse.of(Binder.EVALUATOR, columns, name));
    }
    for (Binding binding : shown()) {
      for (BoundField bound : binding.fields()) {
        uses.addAll(ColumnUse.of(bound, columns));
      }
    }
    return uses;
  }

  /** Returns the headers that feed each field, best first. A measurement is named by its unit. */
  public Map<String, List<String>> feeds() {
    return ColumnUse.headersBy(ColumnUse::field, uses());
  }

  /** Returns the {@code columns} of a job that would read this header just so. */
  public Map<String, List<String>> mapping() {
    return ColumnUse.headersBy(ColumnUse::jobKey, uses());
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

  /** Returns the names of the required fields that it has no column for. */
  public List<String> lacking() {
    return shown().isEmpty() ? List.of() : shown().get(0).lacking();
  }

  /** Returns the names of the columns that feed no field and are not carried. */
  public List<String> unused() {
    Set<String> taken = new HashSet<>(List.of(""));
    uses().forEach(use -> taken.add(use.header()));
    for (Binding binding : shown()) {
      binding.carried().sources().forEach(sources -> taken.addAll(columns.names(sources)));
    }
    List<String> unused = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      if (!taken.contains(columns.name(columns.valueOf(column)))) {
        unused.add(columns.name(column));
      }
    }
    return unused;
  }

  private List<Binding> shown() {
    Binding nearest = dispatch.nearest();
    return used.isEmpty() && nearest != null ? List.of(nearest) : used;
  }

  /** Tells whether a row without numbers names units: one that is declared, or one for each. */
  public boolean hasUnitsIn(String[] cells) {
    int measures = 0;
    int bracketed = 0;
    for (BoundField measure : fieldsOf(Field.Type.QUANTITY)) {
      for (SourceColumn source : measure.sources) {
        String cell = source.index() < cells.length ? source.text(cells) : "";
        if (measure.reader.units().find(Columns.unbracketed(cell)) != null) {
          return true;
        }
        measures++;
        bracketed += Columns.bracketAt(cell) == 0 ? 1 : 0;
      }
    }
    return measures > 0 && bracketed == measures;
  }

  /** Returns a row's id; empty if it has none. */
  public String idOf(String[] cells) {
    return SourceColumn.firstText(ids, cells);
  }

  /** Shows a row's cells to the search for clues. */
  public void show(String[] cells, Clues clues) {
    choose(cells).forEach(binding -> binding.show(cells, clues));
  }

  /** Returns the evaluator that a row is for; empty unless there is just one. */
  public String kindOf(String[] cells) {
    List<Binding> chosen = choose(cells);
    return chosen.size() == 1 ? chosen.get(0).declaration().name() : "";
  }

  private List<Binding> choose(String[] cells) {
    String named = SourceColumn.firstText(evaluatorNames, cells);
    return named.isEmpty() ? dispatch.choose(cells) : byName(named);
  }

  /**
   * Gives a row of at least {@link #width()} cells to {@code out}, as a case or a rejection.
   *
   * @param id what {@link #idOf} gives for these cells
   */
  public void read(
      String[] cells, String id, Origin origin, FileConventions conventions, Records out) {
    String named = SourceColumn.firstText(evaluatorNames, cells);
    List<Binding> chosen = choose(cells);
    if (!own.faults().isEmpty()) {
      out.reject(new Rejection(origin, id, "", "", own.faults().get(0), ""));
    } else if (chosen.size() == 1) {
      chosen.get(0).read(cells, id, origin, conventions, out);
    } else if (named.isEmpty()) {
      String code = chosen.isEmpty() ? "no-evaluator" : "several-evaluators";
      Message reason = INPUT.get(code, Dispatch.names(chosen.isEmpty() ? bindings : chosen));
      out.reject(new Rejection(origin, id, "", "", reason, ""));
    } else {
      String typed = Messages.excerpt(named);
      Message hint = Suggestions.hint(named, Dispatch.names(bindings));
      Message reason = INPUT.get("unknown-evaluator", typed, hint);
      out.reject(new Rejection(origin, id, Binder.EVALUATOR, typed, reason, ""));
    }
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
