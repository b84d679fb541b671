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
  private final String[] names;
  private final String[] keys;
  private final List<String> units;
  private final Map<String, Integer> valueMembers = new HashMap<>();

  Columns(List<String> header, List<String> units, HeaderWords words) {
    this.words = words;
    this.names = new String[header.size()];
    this.keys = new String[names.length];
    this.units = units;
    for (int i = 0; i < names.length; i++) {
      names[i] = CellText.trim(header.get(i));
      keys[i] = CellText.key(names[i]);
    }
    for (int i = 0; i < names.length; i++) {
      int dot = names[i].lastIndexOf('.');
      if (dot > 0 && HeaderWords.VALUE_MEMBERS.contains(CellText.key(names[i].substring(dot)))) {
        valueMembers.put(names[i].substring(0, dot), i);
      }
    }
  }

  int size() {
    return names.length;
  }

  String name(int column) {
    return names[column];
  }

  String key(int column) {
    return keys[column];
  }

  /**
   * Tells whether a name has letters enough to be matched by its words. A number or a code has not.
   */
  boolean isWordy(int column) {
    int letters = 0;
    for (int i = 0; i < keys[column].length() && letters < 2; i++) {
      letters += keys[column].charAt(i) > '9' ? 1 : 0;
    }
    return letters == 2;
  }

  List<String> names(List<SourceColumn> sources) {
    return sources.stream().map(source -> names[source.index()]).toList();
  }

  /** Returns the column that has a column's value: {@code length.value} for a JSON object. */
  int valueOf(int column) {
    return valueMembers.getOrDefault(names[column], column);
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
    for (int i = 0; i < names.length; i++) {
      if (names[i].equals(name)) {
        exact.add(i);
      } else if (!key.isEmpty() && keys[i].equals(key)) {
        loose.add(i);
      }
    }
    return exact.isEmpty() ? loose : exact;
  }

  /** Remarks on the first name whose accents were lost to another encoding, if there is one. */
  List<Message> garbled() {
    for (int column = 0; column < names.length; column++) {
      String name = names[column];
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
    return INPUT.get("column", Messages.excerpt(names[column]), column + 1);
  }
}
