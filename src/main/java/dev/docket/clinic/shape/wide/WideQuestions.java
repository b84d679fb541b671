package dev.docket.clinic.shape.wide;

import static dev.docket.messages.Bundles.VISIT_SHAPES;

import dev.docket.core.Message;
import dev.docket.core.Question;
import dev.docket.core.Question.Answer;
import dev.docket.core.Question.Shown;
import dev.docket.input.bind.Binder;
import dev.docket.input.value.CellText;
import dev.docket.input.value.MissingMarks;
import dev.docket.weightgain.Fields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what a wide sheet leaves open: a group's weight, or what dates its visits. */
record WideQuestions(List<String> names, List<WideColumn> columns, Binder.JobColumns job) {
  private static final int VALUES_SHOWN = 3;

  /** A number from 30 to 399, which in kilograms or pounds may be a woman's weight. */
  private static final Pattern WEIGHT =
      Pattern.compile("([3-9]\\d|[1-3]\\d\\d)([.,]\\d+)? ?\\p{L}*");

  /** From 4 to 44 weeks, perhaps with days. */
  private static final Pattern AGE = Pattern.compile("([4-9]|[1-3]\\d|4[0-4])(\\D+\\d?\\D*)?");

  private static final Pattern DATE = Pattern.compile("\\d{1,4}([-/.])\\w{1,3}\\1\\d{1,4}\\b.*");

  List<Question> in(List<String[]> rows) {
    List<Question> questions = new ArrayList<>();
    if (!isDismissed(WideColumn.WEIGHT) && !isDismissed(Fields.WEIGHT.stem())) {
      WeightGap.in(columns, names).stream()
          .filter(gap -> couldBeWeight(gap.column(), rows))
          .collect(
              Collectors.groupingBy(
                  WeightGap::group,
                  LinkedHashMap::new,
                  Collectors.mapping(WeightGap::column, Collectors.toList())))
          .forEach((group, suspects) -> questions.add(whichWeight(group, suspects, rows)));
    }
    List<String> groups = GroupSearch.groups(columns);
    List<String> undated = groups.stream().filter(group -> !isDated(group)).toList();
    if (questions.isEmpty() && groups.size() > 1 && !isDismissed(WideColumn.WEEKS)) {
      whichDating(undated, rows).or(() -> whichVisit(undated, rows)).ifPresent(questions::add);
    }
    return questions;
  }

  /** A late visit's column may be empty in the first rows, and have weights further down. */
  private boolean couldBeWeight(int column, List<String[]> rows) {
    WideColumn suspect = columns.get(column);
    return suspect.isWeight()
        || holds(column, WEIGHT, rows)
        || (!suspect.isShared() && !isKept(column) && values(column, rows).findAny().isEmpty());
  }

  private Question whichWeight(String group, List<Integer> suspects, List<String[]> rows) {
    List<Answer> answers = new ArrayList<>();
    for (String header : headers(suspects)) {
      answers.add(
          Answer.mapping(
              VISIT_SHAPES.get("is-group-weight", header, group), Fields.WEIGHT.stem(), header));
    }
    answers.add(Answer.mapping(VISIT_SHAPES.get("no-group-weight", group), WideColumn.WEIGHT, ""));
    Message text = VISIT_SHAPES.get("group-lacks-weight", group, quoted(suspects));
    return new Question(WideColumn.WEIGHT, text, shown(suspects, rows), answers);
  }

  /** Asks about the unused columns of groups that nothing dates. */
  private Optional<Question> whichDating(List<String> undated, List<String[]> rows) {
    List<Integer> suspects = new ArrayList<>();
    Set<Answer> answers = new LinkedHashSet<>();
    for (int i = 0; i < columns.size(); i++) {
      WideColumn column = columns.get(i);
      if (column.field().isEmpty()
          && !column.name().isEmpty()
          && undated.contains(column.group())
          && !has(column.group(), WideColumn::isDating)) {
        boolean isDate = hasStart() && holds(i, DATE, rows);
        if (isDate || holds(i, AGE, rows)) {
          suspects.add(i);
          Message meaning = VISIT_SHAPES.get(isDate ? "holds-dates" : "holds-ages", column.name());
          answers.add(
              Answer.mapping(meaning, isDate ? WideColumn.DATE : WideColumn.WEEKS, column.name()));
        }
      }
    }
    return dating(
        VISIT_SHAPES.get("groups-lack-dating", quoted(suspects)), suspects, answers, rows);
  }

  /** Asks whose the row's one age or date is. */
  private Optional<Question> whichVisit(List<String> undated, List<String[]> rows) {
    List<Integer> suspects = new ArrayList<>();
    Set<Answer> answers = new LinkedHashSet<>();
    for (int i = 0; i < columns.size() && !undated.isEmpty(); i++) {
      WideColumn column = columns.get(i);
      if (column.isShared()
          && column.isDating()
          && !column.isDays()
          && values(i, rows).findAny().isPresent()) {
        suspects.add(i);
        for (String group : undated) {
          Message meaning = VISIT_SHAPES.get("dates-group", column.name(), group);
          answers.add(Answer.mapping(meaning, column.field(), column.name() + " " + group));
        }
      }
    }
    return dating(VISIT_SHAPES.get("one-dating", quoted(suspects)), suspects, answers, rows);
  }

  private Optional<Question> dating(
      Message text, List<Integer> suspects, Set<Answer> answers, List<String[]> rows) {
    List<Answer> all = new ArrayList<>(answers);
    all.add(Answer.mapping(VISIT_SHAPES.get("dates-no-group"), WideColumn.WEEKS, ""));
    return suspects.isEmpty()
        ? Optional.empty()
        : Optional.of(new Question(WideColumn.WEEKS, text, shown(suspects, rows), all));
  }

  private boolean isDated(String group) {
    return has(
        group,
        column ->
            column.field().equals(WideColumn.WEEKS)
                || (column.isWeight() && column.byWeek())
                || (column.isDating() && (hasStart() || !hasSharedAge())));
  }

  private boolean hasSharedAge() {
    return has("", column -> column.field().equals(WideColumn.WEEKS));
  }

  /** Tells whether a visit's date gives its gestational age. */
  private boolean hasStart() {
    return columns.stream()
        .map(WideColumn::field)
        .anyMatch(Set.of(Fields.LMP.name(), Fields.DUE_DATE.name())::contains);
  }

  private boolean has(String group, Predicate<WideColumn> test) {
    return columns.stream().filter(column -> column.group().equals(group)).anyMatch(test);
  }

  private boolean isDismissed(String field) {
    return List.of().equals(job.columns().get(field));
  }

  private boolean isKept(int column) {
    List<String> keys =
        List.of(CellText.key(names.get(column)), CellText.key(columns.get(column).name()));
    return job.carried().columns().stream().map(CellText::key).anyMatch(keys::contains);
  }

  /** Tells whether a column that the job does not keep has values, most of them of this form. */
  private boolean holds(int column, Pattern form, List<String[]> rows) {
    return !isKept(column)
        && 2 * values(column, rows).filter(form.asMatchPredicate()).count()
            > values(column, rows).count();
  }

  private List<String> headers(List<Integer> places) {
    return places.stream().map(names::get).map(CellText::trim).toList();
  }

  private List<String> quoted(List<Integer> places) {
    return headers(places).stream().map(header -> '"' + header + '"').toList();
  }

  private List<Shown> shown(List<Integer> places, List<String[]> rows) {
    return places.stream()
        .map(
            i ->
                new Shown(
                    CellText.trim(names.get(i)),
                    values(i, rows).distinct().limit(VALUES_SHOWN).toList()))
        .toList();
  }

  private static Stream<String> values(int column, List<String[]> rows) {
    return rows.stream()
        .filter(row -> column < row.length)
        .map(row -> CellText.trim(row[column]))
        .filter(cell -> !MissingMarks.isNoValue(cell));
  }
}
