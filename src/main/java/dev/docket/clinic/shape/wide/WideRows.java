package dev.docket.clinic.shape.wide;

import static dev.docket.messages.Bundles.VISIT_SHAPES;

import dev.docket.core.Message;
import dev.docket.core.Question;
import dev.docket.core.Records;
import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.Captured;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.TableHead;
import dev.docket.input.shape.TableRow;
import dev.docket.input.value.CellText;
import dev.docket.input.value.MissingMarks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a case of each group that has a weight or a blood pressure, in the rows of one wide sheet.
 */
final class WideRows implements RecordMaker {
  /** Far more than a pregnancy has visits. Each group costs as much to bind as a whole header. */
  private static final int MOST_GROUPS = 300;

  private static final Message NO_WEIGHING = VISIT_SHAPES.get("no-weighing");

  /**
   * A group and its header.
   *
   * @param weightAlone reads its weight only; null unless the job has codes for an unknown value
   */
  private record Bound(VisitGroup group, Header header, @Nullable Header weightAlone) {}

  private final List<Bound> groups = new ArrayList<>();
  private final List<WideColumn> columns;
  private final WideQuestions questions;
  private final int groupCount;
  private final Header shared;

  WideRows(TableHead head, List<WideColumn> columns, Binder binder) {
    this.columns = columns;
    List<String> labels =
        columns.stream()
            .filter(column -> !column.isShared() && (column.isWeight() || column.isPressure()))
            .map(WideColumn::group)
            .distinct()
            .toList();
    groupCount = labels.size();
    for (String label : labels.subList(0, groupCount > MOST_GROUPS ? 1 : groupCount)) {
      VisitGroup group = VisitGroup.of(label, columns);
      Header weightAlone =
          binder.rules().missing().isEmpty() ? null : binder.bindPartial(weightOf(group));
      groups.add(new Bound(group, bind(binder, group, head), weightAlone));
    }
    shared = bind(binder, VisitGroup.of("", columns), head);
    questions = new WideQuestions(head.names(), columns, binder.rules());
  }

  private static Header bind(Binder binder, VisitGroup group, TableHead head) {
    return binder.bind(group.names(), head.units(), head.titles().byLabel());
  }

  private static List<String> weightOf(VisitGroup group) {
    List<String> names = new ArrayList<>(Collections.nCopies(group.names().size(), ""));
    group.weights().forEach(column -> names.set(column, group.names().get(column)));
    return names;
  }

  /** Tells the header from a title that happens to name a numbered weight. */
  boolean isHeader() {
    return groupCount > 1 || groups.get(0).header.score() > 1;
  }

  @Override
  public void read(TableRow row, Records out) {
    boolean weighed = false;
    for (Bound each : groups) {
      String[] cells = each.group.cellsOf(row.cells());
      if (hasWeight(each, row, cells) || hasPressure(each.group.label(), cells)) {
        weighed = true;
        row.bind(each.header, cells, row.origin().inGroup(each.group.label()), out);
      }
    }
    if (weighed) {
      return;
    }
    // Only a history takes a record with no weight: her height and dates serve a later visit.
    if (shared.isRecognised()) {
      row.bind(shared, row.cells(), row.origin(), out);
    } else {
      out.context(NO_WEIGHING);
    }
  }

  private boolean hasPressure(String group, String[] cells) {
    return IntStream.range(0, columns.size())
        .filter(i -> columns.get(i).group().equals(group) && columns.get(i).isPressure())
        .anyMatch(i -> !MissingMarks.isNoValue(CellText.trim(cells[i])));
  }

  private static boolean hasWeight(Bound each, TableRow row, String[] cells) {
    boolean filled = false;
    for (int column : each.group.weights()) {
      filled |= !MissingMarks.isNoValue(CellText.trim(cells[column]));
    }
    if (!filled || each.weightAlone == null) {
      return filled;
    }
    return !Captured.from(row, each.weightAlone, cells).isBlank();
  }

  @Override
  public List<Header> headers() {
    return groups.stream().map(Bound::header).toList();
  }

  @Override
  public List<Message> refusal() {
    return groupCount > MOST_GROUPS
        ? List.of(VISIT_SHAPES.get("too-many-groups", groupCount, MOST_GROUPS))
        : RecordMaker.super.refusal().stream().distinct().toList();
  }

  @Override
  public List<Question> questions(List<String[]> firstRows) {
    return questions.in(firstRows);
  }
}
