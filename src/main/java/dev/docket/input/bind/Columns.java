package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Question;
import dev.docket.input.value.CellText;
import dev.docket.input.value.ValueFault;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** The names over a table's columns, and what the row under them says of their units. */
final class Columns {
  /** What Windows-1252 makes of Portuguese letters in Excel's CSV for MS-DOS and for Macintosh. */
  private static final String MISREAD_ACCENTS = "‚‡ˆ‹Ž¢Æ";

  static final String TWO_VALUES = "two-values";
  private static final int VALUES_SHOWN = 3;

  final HeaderWords words;

  /**
   * Whether the header is of a layout that docket knows, in which its names are ranked as listed.
   */
  final boolean isKnownLayout;

  private final List<String> names;
  private final List<String> keys;
  private final List<String> units;
  private final Map<String, Integer> valueMembers = new HashMap<>();

  Columns(List<String> header, List<String> units, HeaderWords words) {
    this.words = words;
    this.names = header.stream().map(CellText::trim).toList();
    this.keys = names.stream().map(CellText::key).toList();
    this.units = units;
    this.isKnownLayout = words.knownLayouts.stream().anyMatch(keys::containsAll);
    for (int i = 0; i < names.size(); i++) {
      int dot = names.get(i).lastIndexOf('.');
      if (dot > 0
          && HeaderWords.VALUE_MEMBERS.contains(CellText.key(names.get(i).substring(dot)))) {
        valueMembers.put(names.get(i).substring(0, dot), i);
      }
    }
  }

  int size() {
    return names.size();
  }

  List<String> names() {
    return names;
  }

  String name(int column) {
    return names.get(column);
  }

  String key(int column) {
    return keys.get(column);
  }

  /**
   * Tells whether a name has letters enough to be matched by its words. A number or a code has not.
   */
  boolean isWordy(int column) {
    return key(column).chars().filter(c -> c > '9').count() >= 2;
  }

  List<String> names(List<SourceColumn> sources) {
    return sources.stream().map(source -> names.get(source.index())).toList();
  }

  /** Returns the column that has a column's value: {@code length.value} for a JSON object. */
  int valueOf(int column) {
    return valueMembers.getOrDefault(names.get(column), column);
  }

  /** Returns what the row of units has in a column, without brackets; empty if nothing. */
  String unitBelow(int column) {
    return column < units.size() ? unbracketed(units.get(column)) : "";
  }

  static String unbracketed(String cell) {
    String text = CellText.trim(cell);
    int open = bracketAt(text);
    return open == 0 ? text.substring(1, text.length() - 1) : CellText.isMissing(text) ? "" : text;
  }

  /** Returns where the brackets that end a name open, as in "Peso (kg)"; else -1. */
  static int bracketAt(String name) {
    return name.endsWith(")")
        ? name.lastIndexOf('(')
        : name.endsWith("]") ? name.lastIndexOf('[') : -1;
  }

  /** Returns the columns that a job's name means: those spelt just so, else those that match. */
  List<Integer> find(String name) {
    String key = CellText.key(name);
    List<Integer> exact = new ArrayList<>();
    List<Integer> loose = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      if (names.get(i).equals(name)) {
        exact.add(i);
      } else if (!key.isEmpty() && keys.get(i).equals(key)) {
        loose.add(i);
      }
    }
    return exact.isEmpty() ? loose : exact;
  }

  /** Remarks on the first name whose accents were lost to another encoding, if there is one. */
  List<Message> garbled() {
    for (int column = 0; column < names.size(); column++) {
      String name = names.get(column);
      for (int i = 1; i < name.length(); i++) {
        char c = name.charAt(i);
        char before = name.charAt(i - 1);
        if ((Character.isLetter(before) && MISREAD_ACCENTS.indexOf(c) >= 0)
            || (before == 'Ã' && c > 0xA0 && c <= 0xBF)) {
          return List.of(INPUT.get("garbled-name", describe(column)));
        }
      }
    }
    return List.of();
  }

  /** Returns the fault of a row in which two columns give one field different values. */
  ValueFault differing(int one, int other, Field<?> field) {
    return new ValueFault(INPUT.get(TWO_VALUES, describe(one), describe(other), field.name()));
  }

  /** Returns a column's header with its first few different values, for a question to show. */
  Question.Shown shown(int column, List<String[]> rows) {
    Stream<String> cells = rows.stream().map(row -> CellText.trim(row[column]));
    return new Question.Shown(
        name(column),
        cells
            .filter(cell -> !CellText.isMissing(cell))
            .distinct()
            .limit(VALUES_SHOWN)
            .map(Messages::excerpt)
            .toList());
  }

  /** Tells whether a column's header alone is too little to show whose table this is. */
  boolean isGuessed(SourceColumn source) {
    return source.certainty() == Certainty.LOOSE
        || (source.certainty() == Certainty.EXACT && words.vague.contains(key(source.index())));
  }

  /** Tells whether a column only numbers the rows. */
  static boolean countsUp(int column, List<String[]> rows) {
    long first = NumberUtils.toLong(CellText.trim(rows.get(0)[column]), -1);
    return first >= 0
        && IntStream.range(0, rows.size())
            .allMatch(i -> NumberUtils.toLong(CellText.trim(rows.get(i)[column]), -1) == first + i);
  }

  /** Names a column so that it can be told from another of the same name. */
  Message describe(int column) {
    return INPUT.get("column", Messages.excerpt(names.get(column)), column + 1);
  }
}
