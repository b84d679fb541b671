package dev.docket.input.json;

import dev.docket.input.json.StoredTable.Members;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * Finds the records inside one JSON value, such as a pack of worlds of levels. Each record takes
 * what stands beside it or around it, and the nearest value wins.
 */
public final class Nest {
  /** What the keys mean to the evaluators whose records may be nested. */
  public interface Keys {
    /** Tells whether an object with these keys is a record of such an evaluator. */
    boolean isRecord(List<String> keys);

    /** Tells whether it is a record of another evaluator, which is never taken apart. */
    boolean isOtherRecord(List<String> keys);

    /** Returns the field of the bare values in a list with this key; empty if it is no list. */
    String itemOf(String key);

    /** Returns the field that a key feeds, or else the key; empty if it is not handed down. */
    String shared(String key);

    /** Tells whether a key feeds a field that is handed down. */
    boolean isRule(String key);

    /** Returns the keys that may name a group, best first. */
    List<String> names(List<String> keys);

    /** Returns the key under which a record is given the name of its group. */
    String group();
  }

  /** One record. What it takes is in layers that its neighbours share, the nearest first. */
  record Entry(
      int from,
      int to,
      String bareKey,
      List<String> keys,
      List<Map<String, String>> layers,
      List<String> groups) {
    Entry(int from, int to, String bareKey, List<String> keys) {
      this(from, to, bareKey, keys, new ArrayList<>(), new ArrayList<>());
    }
  }

  private static final String ID = "id";
  private static final Pattern OPENS_OBJECT = Pattern.compile("[\\[\\s]*+\\{");

  /** A longer value is no rule, and would be copied into every record. */
  private static final int LONGEST_SHARED = 1 << 16;

  private final String json;
  private final Keys words;

  Nest(String json, Keys words) {
    this.json = json;
    this.words = words;
  }

  /**
   * Returns the records; none if the value is itself a record, is damaged, or holds none.
   *
   * @param place its number in the array that holds it; 0 if it stands alone
   */
  List<Entry> entries(long place) {
    if (json.matches("\\[\\s*+[\\[\"][\\[\\]\\s\\d,.#xX\"truefalsn]*+")) {
      return List.of(new Entry(0, json.length(), "grid", List.of()));
    }
    try {
      List<Entry> found = find(0, json.length(), "", place == 0 ? "" : String.valueOf(place));
      return isJust(found, 0) ? List.of() : found;
    } catch (IOException e) {
      return List.of(); // It is then read record by record, and the damage is reported.
    }
  }

  /** Returns an entry as the text of an ordinary record. */
  String text(Entry entry) {
    String own = json.substring(entry.from, entry.to);
    if (entry.bareKey.isEmpty() && !own.startsWith("{")) {
      return own;
    }
    StringJoiner record = new StringJoiner(",", "{", "}");
    if (!entry.bareKey.isEmpty()) {
      record.add(member(entry.bareKey, own));
    } else if (!entry.keys.isEmpty()) {
      record.add(own.substring(1, own.length() - 1));
    }
    Set<String> taken = new HashSet<>();
    entry.keys.forEach(key -> taken.add(words.shared(key)));
    for (Map<String, String> layer : entry.layers) {
      layer.keySet().stream()
          .filter(key -> !taken.contains(words.shared(key)) || key.equals(ID))
          .forEach(key -> record.add(member(key, layer.getOrDefault(key, "null"))));
      layer.keySet().forEach(key -> taken.add(words.shared(key)));
    }
    if (!entry.groups.isEmpty() && !taken.contains(words.group())) {
      record.add(member(words.group(), StoredTable.quoted(String.join(" / ", entry.groups))));
    }
    return record.toString();
  }

  /**
   * Finds the records of one value.
   *
   * @param key the key that it stands under; empty in an array
   * @param number what to call it if it is a group with no name; empty if it is no group
   */
  private List<Entry> find(int from, int to, String key, String number) throws IOException {
    if (!mayHoldRecords(from, to, key)) {
      return List.of();
    }
    Members members = StoredTable.members(json, from, to);
    List<String> keys = members.keys();
    if (words.isOtherRecord(keys)) {
      return List.of();
    }
    boolean isRecord = !keys.isEmpty() && words.isRecord(keys);
    String item = words.itemOf(key);
    Map<Integer, List<Entry>> parts = new LinkedHashMap<>();
    Set<String> recordKeys = new HashSet<>();
    for (int i = 0; i < members.size(); i++) {
      int start = members.start(i);
      String name = keys.isEmpty() ? "" : keys.get(i);
      if (isRecord && words.itemOf(name).isEmpty()) {
        continue;
      }
      List<Entry> found =
          find(start, members.end(i), name, keys.isEmpty() ? String.valueOf(i + 1) : "");
      if (found.isEmpty() && !item.isEmpty() && isGrid(members.value(json, i))) {
        found = List.of(new Entry(start, members.end(i), item, List.of(item)));
      }
      if (isJust(found, start)) {
        recordKeys.addAll(found.get(0).keys);
      }
      if (!found.isEmpty()) {
        parts.put(i, found);
      }
    }
    if (parts.isEmpty()) {
      return isRecord ? List.of(new Entry(from, to, "", keys)) : List.of();
    }
    // In {"id": 7, "start": {…}}, the inner object is a part of a record.
    boolean isList = keys.isEmpty() || !item.isEmpty();
    if (!isList && !recordKeys.isEmpty() && (parts.size() == 1 || keys.contains(ID))) {
      return List.of();
    }
    return joined(members, parts, recordKeys, number, isList || parts.size() > 1);
  }

  private List<Entry> joined(
      Members members,
      Map<Integer, List<Entry>> parts,
      Set<String> recordKeys,
      String number,
      boolean keysAreNames)
      throws IOException {
    List<Entry> all = new ArrayList<>();
    Map<String, String> beside = new LinkedHashMap<>();
    for (int i = 0; i < members.size(); i++) {
      String key = members.keys().isEmpty() ? "" : members.keys().get(i);
      List<Entry> found = parts.containsKey(i) ? parts.get(i) : faulty(members, i, recordKeys);
      if (found.isEmpty()) {
        if (!words.shared(key).isEmpty() && members.end(i) - members.start(i) < LONGEST_SHARED) {
          beside.put(key, members.value(json, i));
        }
      } else if (!key.isEmpty() && isJust(found, members.start(i))) {
        if (!found.get(0).keys.contains(ID)) {
          found.get(0).layers.add(Map.of(ID, StoredTable.quoted(key)));
        }
      } else if (!key.isEmpty() && keysAreNames) {
        found.forEach(entry -> entry.groups.add(0, key));
      }
      all.addAll(found);
    }
    all.forEach(entry -> entry.layers.add(beside));
    if (!number.isEmpty()) {
      List<String> names = words.names(members.keys());
      String name =
          names.isEmpty()
              ? number
              : StoredTable.texts(json, members, names.get(0)).stream().findFirst().orElse(number);
      all.forEach(entry -> entry.groups.add(0, name));
    }
    return all;
  }

  /** Returns a member that stands among records but is none, so that it is rejected in the open. */
  private List<Entry> faulty(Members members, int index, Set<String> recordKeys)
      throws IOException {
    int from = members.start(index);
    List<String> keys = StoredTable.members(json, from, members.end(index)).keys();
    boolean isAmong =
        members.keys().isEmpty() ? !recordKeys.isEmpty() : !Collections.disjoint(keys, recordKeys);
    return isAmong ? List.of(new Entry(from, members.end(index), "", keys)) : List.of();
  }

  private boolean mayHoldRecords(int from, int to, String key) {
    boolean isList = json.charAt(from) == '[' && !words.itemOf(key).isEmpty();
    return isList || OPENS_OBJECT.matcher(json).region(from, to).lookingAt();
  }

  private static boolean isGrid(String value) {
    return (value.startsWith("[") && value.length() > 2)
        || value.matches("\"[\\d#.xX]{2}[\\d#.xX/,]*+\"");
  }

  private static boolean isJust(List<Entry> found, int from) {
    return found.size() == 1 && found.get(0).from == from;
  }

  private static String member(String key, String value) {
    return StoredTable.quoted(key) + ":" + value;
  }
}
