package dev.docket.report.html;

import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Judge;
import dev.docket.core.Message;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * What the page remembers of a case. Its values are shortened, however large the case was.
 *
 * @param group shown only if the job keeps that column too, as nothing else may be copied
 * @param key says whom the case is about, in a job that remembers; never shown
 * @param cells the evaluator's own columns; an empty cell is the empty text
 */
public record ShownCase(
    VerdictKind kind,
    String file,
    long line,
    String id,
    String group,
    boolean groupKept,
    List<String> kept,
    List<String> key,
    List<Object> cells,
    Optional<Message> finding,
    List<Message> warnings,
    Optional<Supplier<Html>> picture) {

  static ShownCase of(
      Case subject, Verdict verdict, Judge judge, Carried carried, Optional<Gallery> gallery) {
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
      Object cell = verdict.cell(i);
      cells.add(cell == null ? "" : Shortened.value(cell));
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
        carried.keep().contains(carried.groupBy().orElse("")),
        kept,
        key,
        cells,
        judge.describe(verdict).map(Shortened::message),
        warnings,
        gallery.filter(g -> g.draws(verdict.kind())).map(g -> g.picture(subject, verdict)));
  }

  public String shownGroup() {
    return groupKept ? group : "";
  }

  /** Returns the kept values, for a line under the case's name. */
  public String about() {
    return kept.stream().filter(text -> !text.isEmpty()).collect(Collectors.joining(" · "));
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
    return id.isEmpty() ? List.of(this) : List.of(about().isEmpty() ? file : "", group, id, kept);
  }
}
