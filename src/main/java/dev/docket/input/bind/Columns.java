package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names over a table's columns, and what the row under them says of their units. */
final class Columns {
  /** What Windows-1252 makes of Portuguese letters in Excel's CSV for MS-DOS and for Macintosh. */
  private static final String MISREAD_ACCENTS = "‚‡ˆ‹Ž¢Æ";

  final HeaderWords words;
  private final List<String> names;
  private final List<String> keys;
  private final List<String> units;
  private final Map<String, Integer> valueMembers = new HashMap<>();

  Columns(List<String> header, List<String> units, HeaderWords words) {
    this.words = words;
    this.names = header.stream().map(CellText::trim).toList();
    this.keys = names.stream().map(CellText::key).toList();
    this.units = units;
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

  boolean isValueMember(int column) {
    return valueMembers.containsValue(column);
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

  /** Names a column so that it can be told from another of the same name. */
  Message describe(int column) {
    return INPUT.get("column", Messages.excerpt(names.get(column)), column + 1);
  }
}
