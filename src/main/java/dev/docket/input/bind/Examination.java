package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Option;
import dev.docket.core.Quantity;
import dev.docket.core.Question;
import dev.docket.core.Sample;
import dev.docket.core.Unit;
import dev.docket.input.value.CellText;
import dev.docket.input.value.FileConventions;
import dev.docket.input.value.GridSize;
import dev.docket.input.value.Grids;
import dev.docket.input.value.MissingMarks;
import dev.docket.input.value.ValueFault;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Works out from a table's first rows how one evaluator is to read it, or what it must ask. Rival
 * columns come first, then the evaluator's own look at the rows, and then the unused columns.
 */
final class Examination implements Sample {
  /** A column that only numbers the rows, where another says whose they are. */
  private static final Set<String> ROW_NUMBERS = CellText.keys(HeaderWords.GENERAL, "row numbers");

  /** Different numbers that one person has, so that their columns are no rivals. */
  private static final Set<String> NATIONAL_IDS =
      Set.copyOf(HeaderWords.GENERAL.words("national ids"));

  /** An unused column, and a field that it could hold. */
  private record Suspect(Field<?> field, SourceColumn column) {}

  private final Binding.Parts parts;
  private final Columns columns;
  private final List<String[]> rows;
  private final FileConventions conventions;
  private final UnusedColumns unused;
  private final List<List<SourceColumn>> sources;
  private final Set<Field<?>> ignored = new HashSet<>();
  private final List<Question> questions = new ArrayList<>();

  /** For each field that can dismiss a question, the suspects that it would dismiss. */
  private final Map<Field<?>, List<Suspect>> suspects = new LinkedHashMap<>();

  private final List<Binding.LateQuestion> late = new ArrayList<>();
  private final Map<Field<?>, Function<String, String>> rewrites = new HashMap<>();
  private Binding binding;

  /** The rows as that binding reads them; empty until an evaluator wants them. */
  private List<Case> cases = List.of();

  Examination(Binding binding, List<String[]> rows, boolean isWhole, FileConventions conventions) {
    this.binding = binding;
    this.parts = binding.parts;
    this.columns = parts.header().columns();
    this.rows = rows;
    this.conventions = conventions;
    this.unused = new UnusedColumns(binding, rows, isWhole, conventions);
    this.sources = new ArrayList<>(parts.match().sources());
  }

  /** Returns the binding by which the rows are to be read. */
  Binding run() {
    List<Field<?>> fields = binding.declaration().fields();
    fields.forEach(this::settleRivals);
    if (questions.isEmpty()) {
      parts.evaluator().examine(this);
      fields.forEach(this::askAboutLookAlikes);
      suspects.forEach(this::askAboutSuspects);
    }
    return late.isEmpty() && rewrites.isEmpty()
        ? binding
        : new Binding(parts, sources, late, rewrites);
  }

  List<Question> questions() {
    return questions;
  }

  /** Ranks the columns of ids. Only a history cares whether they differ. */
  List<SourceColumn> chooseIds(List<SourceColumn> named) {
    if (named.size() < 2 || named.get(0).certainty() == Certainty.MAPPED) {
      return named;
    }
    List<SourceColumn> ids = new ArrayList<>(named);
    if (!ids.stream().allMatch(this::isExporters)) {
      ids.removeIf(this::isExporters);
    }
    ids.removeIf(
        id -> ROW_NUMBERS.contains(columns.key(id.index())) && Columns.countsUp(id.index(), rows));
    boolean isKey =
        parts.rules().carried().key().stream().map(CellText::key).anyMatch(Binder.ID::equals);
    boolean areNational =
        ids.stream()
            .noneMatch(
                id -> Collections.disjoint(CellText.words(columns.name(id.index())), NATIONAL_IDS));
    if (isKey && !areNational && rows.stream().anyMatch(cells -> differ(ids, cells))) {
      askWhich(Field.text(Binder.ID), ids);
    }
    return ids.isEmpty()
        ? named.stream().sorted(Comparator.comparing(this::isExporters)).toList()
        : ids;
  }

  /** KoboToolbox and MongoDB add an {@code _id} to each record, whoever it is about. */
  private boolean isExporters(SourceColumn id) {
    return columns.name(id.index()).equals("_id");
  }

  private static boolean differ(List<SourceColumn> ids, String[] cells) {
    return ids.stream()
            .map(id -> id.text(cells))
            .filter(text -> !MissingMarks.isNoValue(text))
            .distinct()
            .count()
        > 1;
  }

  /**
   * A rival whose values are all impossible is something else, as a "Weight" of 3300 is the baby's.
   */
  private void settleRivals(Field<?> field) {
    BoundField named = bound(field);
    if (named.sources.size() < 2 || named.spread != null || !isContradicted(named)) {
      return;
    }
    List<SourceColumn> fitting =
        named.sources.stream()
            .filter(
                source -> values(row -> named.readCell(source, row)).anyMatch(named.reader::fits))
            .toList();
    replace(field, fitting.isEmpty() ? named.sources : fitting);
    if (isContradicted(bound(field)) && isDismissed(field)) {
      replace(
          field,
          named.sources.stream().filter(source -> source.certainty() == Certainty.EXACT).toList());
    }
    if (has(field) && isContradicted(bound(field))) {
      askWhich(field, bound(field).sources);
    }
  }

  private boolean isContradicted(BoundField bound) {
    return bound.sources.get(0).certainty() != Certainty.MAPPED
        && values(bound::read)
            .anyMatch(
                value ->
                    value instanceof ValueFault fault && fault.code().equals(Columns.TWO_VALUES));
  }

  private Stream<Object> values(Function<RowInProgress, Object> reader) {
    return rows.stream().map(cells -> reader.apply(binding.row(cells, conventions)));
  }

  private void askAboutLookAlikes(Field<?> field) {
    if (has(field) && !isMapped(field) && !isDismissed(field) && !ignored.contains(field)) {
      List<SourceColumn> rivals = unused.contradicting(bound(field));
      if (!rivals.isEmpty()) {
        rivals.addAll(0, bound(field).sources);
        askWhich(field, rivals);
      }
    }
  }

  private void askWhich(Field<?> field, List<SourceColumn> rivals) {
    List<Integer> places = rivals.stream().map(SourceColumn::index).toList();
    ask(
        field,
        INPUT.get("ask-rivals", quoted(places), noun(field)),
        places,
        rivals.stream().map(rival -> answer(field, rival)).toList());
  }

  private void askAboutSuspects(Field<?> field, List<Suspect> found) {
    List<Integer> places = found.stream().map(each -> each.column.index()).distinct().toList();
    List<Object> fields = found.stream().map(each -> noun(each.field)).distinct().toList();
    List<Question.Answer> answers =
        new ArrayList<>(
            found.stream().map(each -> answer(each.field, each.column)).distinct().toList());
    answers.add(Question.Answer.mapping(INPUT.get("answer-none", places.size()), field.stem(), ""));
    ask(field, INPUT.get("ask-absent", quoted(places), fields), places, answers);
  }

  private Question.Answer answer(Field<?> field, SourceColumn source) {
    String header = columns.name(source.index());
    return Question.Answer.mapping(
        INPUT.get("answer-is", Messages.excerpt(header), noun(field)),
        source.jobKey(field),
        header);
  }

  /** Returns a field in its users' words, or else by its name. */
  private Object noun(Field<?> field) {
    String key = "noun." + field.stem();
    return binding
        .declaration()
        .messages()
        .find(key)
        .or(() -> INPUT.find(key))
        .map(Object.class::cast)
        .orElse(field.stem());
  }

  private List<String> quoted(List<Integer> places) {
    return places.stream()
        .map(column -> '"' + Messages.excerpt(columns.name(column)) + '"')
        .toList();
  }

  private void ask(
      Field<?> field, Message text, List<Integer> places, List<Question.Answer> answers) {
    questions.add(
        new Question(
            field.stem(),
            text,
            places.stream().map(column -> columns.shown(column, rows)).toList(),
            answers));
  }

  private BoundField bound(Field<?> field) {
    return binding.field(field);
  }

  private void replace(Field<?> field, List<SourceColumn> others) {
    sources.set(parts.layout().indexOf(field), others);
    binding = new Binding(parts, sources, List.of(), Map.copyOf(rewrites));
    cases = List.of();
  }

  @Override
  public boolean has(Field<?> field) {
    return !bound(field).isAbsent();
  }

  @Override
  public boolean isNamed(Field<?> field, String section) {
    return has(field) && bound(field).sources.get(0).section().equals(section);
  }

  @Override
  public String header(Field<?> field) {
    return columns.name(bound(field).sources.get(0).index());
  }

  @Override
  public Optional<Unit> unit(Field<Quantity> field) {
    return bound(field).sources.stream().findFirst().map(SourceColumn::unit);
  }

  @Override
  public boolean isMapped(Field<?> field) {
    return has(field) && bound(field).sources.get(0).certainty() == Certainty.MAPPED;
  }

  @Override
  public boolean isDismissed(Field<?> field) {
    return Stream.concat(Stream.of(field.stem()), field.names().stream())
        .anyMatch(name -> List.of().equals(parts.rules().columns().get(name)));
  }

  @Override
  public String option(Option option) {
    return parts.rules().option(option);
  }

  @Override
  public List<Case> cases() {
    if (cases.isEmpty()) {
      cases = rows.stream().map(cells -> binding.readable(cells, conventions)).toList();
    }
    return cases;
  }

  @Override
  public void assume(Field<Quantity> field, Unit unit) {
    replace(
        field,
        bound(field).sources.stream()
            .map(source -> source.unit() == null ? source.in(unit) : source)
            .toList());
  }

  @Override
  public List<String> texts(Field<?> field) {
    return rows.stream()
        .flatMap(
            cells ->
                bound(field).sources.stream()
                    .filter(source -> !source.holdsName(cells))
                    .map(source -> source.text(cells)))
        .filter(text -> !text.isEmpty())
        .toList();
  }

  @Override
  public void rewrite(Field<?> field, UnaryOperator<String> change) {
    rewrites.merge(field, change, Function::andThen);
    replace(field, sources.get(parts.layout().indexOf(field)));
  }

  @Override
  public void cutRuns(Field<?> grid) {
    GridSize size = parts.rules().gridSize();
    List<String> runs =
        texts(grid).stream()
            .filter(
                text ->
                    Grids.mayBeSquare(text)
                        && (size == null || text.length() != size.rows() * size.columns()))
            .toList();
    if (bound(grid).spread != null) {
      return;
    } else if (size != null) {
      rewrite(grid, text -> Grids.cut(text, size));
    }
    if (!runs.isEmpty()) {
      int cells = runs.get(0).length();
      int side = (int) Math.sqrt(cells);
      ask(
          grid,
          INPUT.get("ask-run", header(grid), cells),
          List.of(
              new Question.Answer(INPUT.get("answer-square"), "gridSize", "", side + "x" + side),
              new Question.Answer(INPUT.get("answer-one-row"), "gridSize", "", "1x" + cells)));
    }
  }

  @Override
  public void readAs(Field<?> field, Field<?> other) {
    replace(other, bound(field).sources);
    replace(field, List.of());
  }

  @Override
  public void ignore(Field<?> field) {
    ignored.add(field);
  }

  @Override
  public <T> void lookFor(Field<T> field, Predicate<T> telling, Field<?> dismissedBy) {
    if (!has(field) && !isDismissed(field) && !isDismissed(dismissedBy)) {
      for (SourceColumn column : unused.couldHold(field, telling)) {
        suspects
            .computeIfAbsent(dismissedBy, same -> new ArrayList<>())
            .add(new Suspect(field, column));
      }
      unused
          .mayYetHold(field, telling)
          .forEach(
              (column, test) -> {
                Message text =
                    INPUT.get("ask-absent", quoted(List.of(column.index())), List.of(noun(field)));
                late.add(new Binding.LateQuestion(test, INPUT.get("late-question", text)));
              });
    }
  }

  @Override
  public void ask(Field<?> field, Message text, List<Question.Answer> answers) {
    ask(field, text, bound(field).sources.stream().map(SourceColumn::index).toList(), answers);
  }
}
