package dev.docket.pens.shape;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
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
 * bound as such a row is, so these shapes know an evaluator only by the names of its fields.
 */
final class ReserveRecord {
  /** The columns that every such record starts with. The file's other columns follow. */
  static final List<String> FIELDS =
      List.of(
          "evaluator",
          "id",
          "pens",
          "pinned",
          "previous",
          "animal_names",
          "came_from",
          "row_names",
          "column_names");

  private final List<String> headers = new ArrayList<>(FIELDS);
  private final List<String> cells = new ArrayList<>(Collections.nCopies(FIELDS.size(), ""));

  ReserveRecord(String id, char[][] pens) {
    set("id", id);
    set("pens", Arrays.stream(pens).map(String::new).collect(Collectors.joining("/")));
  }

  /** Returns the evaluator that takes such records; empty if the job has no use for it. */
  static Optional<String> evaluator(Binder binder) {
    return binder.eligible().stream()
        .map(Evaluator::declaration)
        .filter(d -> d.fields().stream().anyMatch(field -> field.name().equals("animal_names")))
        .map(Declaration::name)
        .findFirst();
  }

  /** Returns the name of the field that a header feeds; empty if it feeds none. */
  static String fieldOf(Binder binder, String header) {
    return binder.fieldOf(header).map(found -> found.field().name()).orElse("");
  }

  /** Names a reserve that has a sheet or a file to itself. */
  static String nameOf(Origin origin) {
    String file = FilenameUtils.getName(origin.file());
    String sheet = StringUtils.substringAfter(file, '#');
    return sheet.isEmpty() ? FilenameUtils.removeExtension(file) : sheet;
  }

  void setNames(String field, List<String> names) {
    List<String> quoted = new ArrayList<>();
    for (String name : names) {
      quoted.add('"' + new String(JsonStringEncoder.getInstance().quoteAsString(name)) + '"');
    }
    set(field, names.isEmpty() ? "" : "[" + String.join(",", quoted) + "]");
  }

  void setPens(String field, List<Position> pens) {
    set(field, StringUtils.join(pens, ' '));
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
    set("evaluator", evaluator(binder).orElseThrow());
    Header header =
        titles.isEmpty() ? binder.bind(headers) : binder.bind(headers, List.of(), titles);
    row.bind(header, cells.toArray(String[]::new), origin, out);
  }
}
