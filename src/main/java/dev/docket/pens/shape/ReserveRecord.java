package dev.docket.pens.shape;

import static dev.docket.pens.PenLayoutEvaluator.ANIMAL_NAMES;
import static dev.docket.pens.PenLayoutEvaluator.CAME_FROM;
import static dev.docket.pens.PenLayoutEvaluator.COLUMN_NAMES;
import static dev.docket.pens.PenLayoutEvaluator.PENS;
import static dev.docket.pens.PenLayoutEvaluator.PINNED;
import static dev.docket.pens.PenLayoutEvaluator.PREVIOUS;
import static dev.docket.pens.PenLayoutEvaluator.ROW_NAMES;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.grid.Position;
import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.TableRow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * One reserve, written out as the cells that a table with one reserve a row would have. It is then
 * bound as such a row is.
 */
final class ReserveRecord {
  /** The columns that every such record starts with. The file's other columns follow. */
  static final List<String> FIELDS =
      List.of(
          Binder.EVALUATOR,
          Binder.ID,
          PENS.name(),
          PINNED.name(),
          PREVIOUS.name(),
          ANIMAL_NAMES.name(),
          CAME_FROM.name(),
          ROW_NAMES.name(),
          COLUMN_NAMES.name());

  private final List<String> headers = new ArrayList<>(FIELDS);
  private final List<String> cells = new ArrayList<>(Collections.nCopies(FIELDS.size(), ""));

  ReserveRecord(String id, char[][] pens) {
    set(Binder.ID, id);
    set(PENS.name(), Arrays.stream(pens).map(String::new).collect(Collectors.joining("/")));
  }

  /** Returns the evaluator that takes such records; empty if the job has no use for it. */
  static Optional<String> evaluator(Binder binder) {
    return binder.eligible().stream()
        .map(Evaluator::declaration)
        .filter(declaration -> declaration.fields().contains(ANIMAL_NAMES))
        .map(Declaration::name)
        .findFirst();
  }

  /** Names a reserve that has a sheet or a file to itself. */
  static String nameOf(Origin origin) {
    String file = FilenameUtils.getName(origin.file());
    String sheet = StringUtils.substringAfter(file, '#');
    return sheet.isEmpty() ? FilenameUtils.removeExtension(file) : sheet;
  }

  void setNames(Field<List<String>> field, List<String> names) {
    List<String> quoted = new ArrayList<>();
    for (String name : names) {
      quoted.add('"' + new String(JsonStringEncoder.getInstance().quoteAsString(name)) + '"');
    }
    set(field.name(), names.isEmpty() ? "" : "[" + String.join(",", quoted) + "]");
  }

  void setPens(Field<List<Position>> field, List<Position> pens) {
    set(field.name(), StringUtils.join(pens, ' '));
  }

  private void set(String field, String text) {
    cells.set(FIELDS.indexOf(field), text);
  }

  /** Adds one of the file's own columns. */
  void add(String header, String text) {
    headers.add(header);
    cells.add(text);
  }

  /**
   * Gives {@code out} the case or the rejection that this reserve makes.
   *
   * @param titles the values of the file's title lines, by their labels
   * @param row any row of the file
   */
  void bind(Binder binder, Map<String, String> titles, TableRow row, Origin origin, Records out) {
    set(Binder.EVALUATOR, evaluator(binder).orElseThrow());
    Header header =
        titles.isEmpty() ? binder.bind(headers) : binder.bind(headers, List.of(), titles);
    row.bind(header, cells.toArray(String[]::new), origin, out);
  }
}
