package dev.docket.input.table;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.core.Question;
import dev.docket.core.Records;
import dev.docket.input.rows.Row;
import dev.docket.input.shape.Shape;
import dev.docket.input.value.CellText;
import dev.docket.input.value.FileConventions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads records that bring their own names. Those of one kind are read as one table, whose header
 * has every key that the first of them have. So a key that a record leaves out is empty.
 */
final class KeyedRows implements BlockCutter.RowParser {
  /** Bounds what is remembered of a file that has new keys in every record. */
  private static final int MOST_KEYS = 300;

  private static final int MOST_SECTIONS = 200;

  private final Scan scan;
  private final @Nullable Shape shape;

  /** By the evaluator that they are for, the first records and their keys. */
  private final Map<String, List<Row>> firstOfKind = new HashMap<>();

  private final Map<String, Set<String>> keysOfKind = new HashMap<>();
  private final Map<List<List<String>>, Section> sections = new ConcurrentHashMap<>();
  private FileConventions conventions;
  private boolean isWhole;
  private boolean isSettled;

  KeyedRows(Scan scan, @Nullable Shape shape) {
    this.scan = scan;
    this.shape = shape;
    this.conventions = scan.conventions;
  }

  @Override
  public List<Question> settle(List<Row> first, boolean whole) {
    List<Row> sound = first.stream().filter(row -> row.fault() == null).toList();
    for (Row row : sound) {
      String kind = kindOf(row);
      firstOfKind.computeIfAbsent(kind, same -> new ArrayList<>()).add(row);
      Set<String> keys = keysOfKind.computeIfAbsent(kind, same -> new LinkedHashSet<>());
      if (!kind.isEmpty() && keys.size() < MOST_KEYS) {
        keys.addAll(row.keys());
      }
    }
    FirstRows seen = new FirstRows();
    read(sound, seen);
    conventions = seen.conventions(conventions, whole, scan);
    isWhole = whole;
    isSettled = true;
    sections.clear();
    List<Question> open = new ArrayList<>();
    for (Section section : sound.stream().map(this::sectionOf).distinct().toList()) {
      if (section.isRecognised() || section.head.plain().namesEvaluator()) {
        scan.notes.found(section);
        open.addAll(section.reading.questions());
      }
    }
    // Records with other keys are read by the first ones too, but a huge one is not worth its
    // memory.
    firstOfKind.values().forEach(rows -> rows.removeIf(KeyedRows::isHuge));
    return open;
  }

  private static boolean isHuge(Row row) {
    return Arrays.stream(row.cells()).anyMatch(cell -> cell.length() > FirstRows.MOST_BYTES);
  }

  @Override
  public void read(List<Row> rows, Records out) {
    for (Row row : rows) {
      Message fault = row.fault();
      if (fault != null) {
        scan.reject(row, fault, shape, out);
        continue;
      }
      Section section = sectionOf(row);
      if (section.reading.questions().isEmpty()) {
        give(row, section, out);
      } else {
        // The first records did not have the key that raises it.
        scan.reject(
            row, INPUT.get("late-question", section.reading.questions().get(0).text()), shape, out);
      }
    }
  }

  private static void give(Row row, Section section, Records out) {
    List<String> names = section.head.names();
    String[] cells = row.cells();
    if (!names.equals(row.keys())) {
      cells = new String[names.size()];
      for (int i = 0; i < cells.length; i++) {
        int at = row.keys().indexOf(names.get(i));
        cells[i] = at < 0 ? "" : row.cells()[at];
      }
    }
    section.read(row, cells, section.head.plain().idOf(cells), out);
  }

  private String kindOf(Row row) {
    return shape != null ? "" : scan.setup.binder().bind(row.keys()).kindOf(row.cells());
  }

  private Section sectionOf(Row row) {
    String kind = kindOf(row);
    List<List<String>> own = List.of(List.of(kind), row.keys());
    Section section = sections.get(own);
    if (section == null) {
      if (sections.size() > MOST_SECTIONS) {
        sections.clear();
      }
      List<String> names = namesFor(kind, row.keys());
      section = sections.computeIfAbsent(List.of(List.of(kind), names), same -> open(kind, names));
      sections.put(own, section);
    }
    return section;
  }

  /**
   * A record does not leave out a key that it spells in another way, nor a member such as {@code
   * length.value} if its length is a number.
   */
  private List<String> namesFor(String kind, List<String> own) {
    Set<String> names = new LinkedHashSet<>(keysOfKind.getOrDefault(kind, Set.of()));
    Set<String> spelt =
        own.stream().map(CellText::key).collect(Collectors.toCollection(HashSet::new));
    names.removeIf(
        name ->
            !own.contains(name)
                && (!spelt.add(CellText.key(name))
                    || own.contains(StringUtils.substringBeforeLast(name, "."))));
    names.addAll(own);
    return List.copyOf(names);
  }

  /** Its reading depends on the first records alone, and so not on which thread comes first. */
  private Section open(String kind, List<String> names) {
    List<Shape> shapes = shape == null ? List.of() : List.of(shape);
    Section section = Section.of(Section.headOf(names, scan), shapes, scan).adopt(Row.NO_SEPARATOR);
    section.reading = Reading.of(conventions);
    if (isSettled && (shape == null ? !kind.isEmpty() : !shape.makesFragments())) {
      FirstRows first = new FirstRows();
      firstOfKind.getOrDefault(kind, List.of()).forEach(row -> give(row, section, first));
      section.reading = Reading.of(section, first, isWhole, conventions);
    }
    return section;
  }
}
