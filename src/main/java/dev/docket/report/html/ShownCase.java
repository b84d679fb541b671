package dev.docket.report.html;

import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Judge;
import dev.docket.core.Message;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import dev.docket.report.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the page remembers of a case. Its values are shortened, however large the case was.
 *
 * @param groupShown whether the page may name its group. A job must allow that, by keeping the
 *     column or by having a history, whose list names the group anyway.
 * @param key says whom the case is about, in a job that remembers; never shown
 * @param cells the evaluator's own columns; an empty cell is the empty text
 * @param viewCells likewise the columns that its view adds
 */
public record ShownCase(
    VerdictKind kind,
    String file,
    long line,
    String id,
    String group,
    boolean groupShown,
    String chapter,
    List<String> kept,
    List<String> key,
    List<Object> cells,
    List<Object> viewCells,
    Optional<Message> finding,
    List<Message> warnings,
    Optional<Supplier<Html>> picture) {

  static ShownCase of(
      Case subject, Verdict verdict, Judge judge, Carried carried, Drawings drawings) {
    List<String> kept = new ArrayList<>();
    for (int i = 0; i < carried.keep().size(); i++) {
      kept.add(Shortened.text(subject.carried(i)));
    }
    List<String> key = new ArrayList<>();
    for (int i = 0; i < carried.key().size(); i++) {
      key.add(Shortened.text(carried.keyOf(subject, i)));
    }
    int columns = judge.columns().size();
    List<Object> cells = new ArrayList<>(columns);
    for (int i = 0; i < columns; i++) {
      cells.add(cell(verdict.cell(i)));
    }
    List<Object> viewCells = new ArrayList<>();
    for (CaseColumn column : drawings.caseColumns()) {
      viewCells.add(cell(column.value().of(verdict)));
    }
    List<Message> warnings = new ArrayList<>();
    for (Message warning : verdict.warnings()) {
      warnings.add(Shortened.message(warning));
    }
    return new ShownCase(
        verdict.kind(),
        Shortened.path(subject.origin().file()),
        subject.origin().line(),
        Shortened.text(subject.id()),
        Shortened.text(carried.groupOf(subject)),
        !key.isEmpty() || carried.keep().contains(carried.groupBy().orElse("")),
        Shortened.text(drawings.gallery().map(g -> g.chapter(subject)).orElse("")),
        kept,
        key,
        cells,
        viewCells,
        judge.describe(verdict).map(Shortened::message),
        warnings,
        drawings
            .gallery()
            .filter(g -> g.draws(verdict.kind()))
            .map(g -> g.picture(subject, verdict)));
  }

  private static Object cell(@Nullable Object value) {
    return value == null ? "" : Shortened.value(value);
  }

  public String shownGroup() {
    return groupShown ? group : "";
  }

  /** Words its warnings, each after the name that the page counts it by. */
  public List<String> namedWarnings(Words words) {
    return warnings.stream()
        .map(
            warning ->
                words.from(warning.bundle()).heading("warning", warning.code())
                    + ": "
                    + words.of(warning, Shortened.SENTENCE))
        .toList();
  }

  public String origin() {
    return file + ":" + line;
  }

  /**
   * Tells whom the case is about. Two groups may use one id for different people, and so may two
   * files, unless something kept, such as a name, agrees too.
   */
  List<?> who() {
    if (!key.isEmpty()) {
      return key;
    }
    boolean nothingKept = kept.stream().allMatch(String::isEmpty);
    return id.isEmpty() ? List.of(this) : List.of(nothingKept ? file : "", group, id, kept);
  }
}
