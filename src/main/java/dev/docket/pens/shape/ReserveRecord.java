package dev.docket.pens.shape;

import static dev.docket.messages.Bundles.PEN_SHAPES;
import static dev.docket.pens.PenLayoutEvaluator.ANIMAL_NAMES;
import static dev.docket.pens.PenLayoutEvaluator.CAME_FROM;
import static dev.docket.pens.PenLayoutEvaluator.COLUMN_NAMES;
import static dev.docket.pens.PenLayoutEvaluator.PENS;
import static dev.docket.pens.PenLayoutEvaluator.PINNED;
import static dev.docket.pens.PenLayoutEvaluator.PREVIOUS;
import static dev.docket.pens.PenLayoutEvaluator.ROW_NAMES;

import dev.docket.core.Case;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.ForwardingRecords;
import dev.docket.input.shape.TableRow;
import dev.docket.input.value.GridSize;
import dev.docket.pens.PenLayoutEvaluator;
import dev.docket.pens.Round;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One layout, as a list or a sheet gives it. It is bound as a row of a table of layouts is. */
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

  final Origin origin;

  /** Empty if no column names its reserve. */
  private final String reserve;

  /** What its column of rounds says; empty if there is none. */
  String round = "";

  boolean saysDayFirst;

  /** The rows of a list, in reading order; empty for a sheet. */
  List<ListedAnimal> listed = List.of();

  List<String> animals = List.of();
  List<String> rowNames = List.of();
  List<String> columnNames = List.of();
  String perRow = "";
  String perColumn = "";
  @Nullable GridSize size;
  @Nullable PlacementFault fault;
  char[][] pens = {{'0'}};

  /** The file's other columns, by their headers. */
  final Map<String, String> others = new LinkedHashMap<>();

  /** Takes an empty name for a reserve that has a sheet or a file to itself. */
  ReserveRecord(String name, Origin origin) {
    this.origin = origin;
    reserve = name;
  }

  /** Returns the evaluator that takes such records; empty if the job has no use for it. */
  static Optional<String> evaluator(Binder binder) {
    return binder.eligible().stream()
        .map(Evaluator::declaration)
        .filter(declaration -> declaration.fields().contains(ANIMAL_NAMES))
        .map(Declaration::name)
        .findFirst();
  }

  /** Returns its reserve's name, or else that of its sheet or file. */
  String name() {
    String file = FilenameUtils.getName(origin.file());
    String sheet = StringUtils.substringAfter(file, '#');
    return StringUtils.firstNonEmpty(
        reserve, RoundDay.nameBesideDate(origin), sheet, FilenameUtils.removeExtension(file), file);
  }

  /**
   * Returns what its reserve's rounds share; empty if it stands alone. A name such as "roster" may
   * be anyone's, so where a file names the reserve, all of its path but the date must agree.
   */
  String key() {
    if (!reserve.isEmpty()) {
      return "reserve " + PenNames.folded(reserve);
    }
    boolean isRound = !round.isEmpty() || !RoundDay.nameBesideDate(origin).isEmpty();
    return isRound ? "file " + PenNames.folded(RoundDay.withoutDate(origin.file())) : "";
  }

  String pens() {
    return Arrays.stream(pens).map(String::new).collect(Collectors.joining("/"));
  }

  GridSize extent() {
    return new GridSize(pens.length, pens[0].length);
  }

  /**
   * Gives {@code out} the case or the rejection that this reserve makes.
   *
   * @param titles the values of the file's title lines, by their labels
   * @param row any row of the file
   */
  void give(Binder binder, Rounds rounds, Map<String, String> titles, TableRow row, Records out) {
    KnownRound known = rounds.place(this, RoundDay.of(round, saysDayFirst, origin, row));
    if (known == null) {
      return;
    }
    String when = round.isEmpty() ? known.written.text() : round;
    String id = known.hasOthers ? (name() + " " + when).strip() : name();
    Round place = new Round(name(), known.day, known.superseded);
    Map<String, String> cells = new LinkedHashMap<>();
    cells.put(Binder.EVALUATOR, evaluator(binder).orElseThrow());
    cells.put(Binder.ID, id);
    try {
      cells.putAll(RoundCells.of(this, known, binder.rules().gridSize()));
    } catch (PlacementFault found) {
      out.reject(found.rejection(id).attach(place));
      return;
    }
    others.forEach(cells::putIfAbsent);
    List<String> headers = List.copyOf(cells.keySet());
    Header header =
        titles.isEmpty() ? binder.bind(headers) : binder.bind(headers, List.of(), titles);
    row.bind(
        header,
        cells.values().toArray(String[]::new),
        origin,
        new Placed(out, place, known.hasRival));
  }

  /** Tells a case, or its rejection, which round it is. */
  private static final class Placed extends ForwardingRecords {
    private final Round place;
    private final boolean hasRival;

    Placed(Records out, Round place, boolean hasRival) {
      super(out);
      this.place = place;
      this.hasRival = hasRival;
    }

    @Override
    public void add(Case subject) {
      List<Message> warnings = new ArrayList<>(subject.warnings());
      if (hasRival) {
        warnings.add(PEN_SHAPES.get(PenLayoutEvaluator.NEWEST_IN_DOUBT));
      }
      out.add(subject.attach(place).withWarnings(warnings));
    }

    @Override
    public void reject(Rejection rejection) {
      out.reject(rejection.attach(place));
    }

    @Override
    public void reject(Rejection rejection, Case readable) {
      out.reject(rejection.attach(place), readable);
    }
  }
}
