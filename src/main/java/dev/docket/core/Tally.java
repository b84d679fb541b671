package dev.docket.core;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The counts of one evaluator's verdicts. Each block fills its own, and they merge in input order,
 * so the result does not depend on threads or on where blocks were cut.
 */
public final class Tally {
  /** How many groups a run counts apart. Later ones are counted together, to bound memory. */
  public static final int MAX_GROUPS = 1000;

  private final Declaration declaration;
  private final Judge judge;
  private final List<Breakdown> breakdowns;
  private final List<Counter> counters;
  private final long[] verdicts;
  private final long[] counted;
  private final long[] otherGroups;
  private final Map<String, long[]> warnings = new HashMap<>();
  private final Map<String, long[]> groups = new LinkedHashMap<>();
  private final List<Map<Object, long[]>> brokenDown = new ArrayList<>();
  private long needAttention;

  public Tally(Assessor assessor) {
    declaration = assessor.declaration();
    judge = assessor.judge();
    breakdowns = judge.breakdowns();
    counters = judge.counters();
    verdicts = new long[declaration.verdicts().size()];
    otherGroups = new long[verdicts.length];
    counted = new long[counters.size()];
    for (int i = 0; i < breakdowns.size(); i++) {
      brokenDown.add(new HashMap<>());
    }
  }

  /** Counts a verdict; {@code group} is null in a job that has no {@code groupBy}. */
  public void add(Verdict verdict, @Nullable String group) {
    int kind = declaration.indexOf(verdict.kind());
    verdicts[kind]++;
    needAttention += judge.needsAttention(verdict) ? 1 : 0;
    for (int i = 0; i < verdict.warnings().size(); i++) {
      slot(warnings, verdict.warnings().get(i).code())[kind]++;
    }
    for (int i = 0; i < breakdowns.size(); i++) {
      Object key = breakdowns.get(i).key().of(verdict);
      if (key != null) {
        slot(brokenDown.get(i), key)[kind]++;
      }
    }
    for (int i = 0; i < counted.length; i++) {
      counted[i] += counters.get(i).test().test(verdict) ? 1 : 0;
    }
    if (group != null) {
      slot(groups, group)[kind]++;
    }
  }

  /** Adds the counts of the cases that came next. */
  public void merge(Tally next) {
    addTo(verdicts, next.verdicts);
    needAttention += next.needAttention;
    addTo(counted, next.counted);
    addTo(otherGroups, next.otherGroups);
    mergeInto(warnings, next.warnings);
    for (int i = 0; i < brokenDown.size(); i++) {
      mergeInto(brokenDown.get(i), next.brokenDown.get(i));
    }
    for (Map.Entry<String, long[]> group : next.groups.entrySet()) {
      boolean fits = groups.size() < MAX_GROUPS || groups.containsKey(group.getKey());
      addTo(fits ? slot(groups, group.getKey()) : otherGroups, group.getValue());
    }
  }

  public long cases() {
    return sum(verdicts);
  }

  public long needAttention() {
    return needAttention;
  }

  /** Returns the count of every declared verdict, in the order declared. */
  public Map<VerdictKind, Long> verdicts() {
    return byKind(verdicts);
  }

  /** Returns how many verdicts had each warning, by code in alphabetical order. */
  public Map<String, Long> warnings() {
    Map<String, Long> totals = new TreeMap<>();
    warnings.forEach((code, counts) -> totals.put(code, sum(counts)));
    return totals;
  }

  /** Returns each of the judge's counters, by name. */
  public Map<String, Long> counters() {
    Map<String, Long> totals = new LinkedHashMap<>();
    for (int i = 0; i < counted.length; i++) {
      totals.put(counters.get(i).name(), counted[i]);
    }
    return totals;
  }

  /** Returns each of the judge's breakdowns, by name: the verdicts under each key that occurred. */
  public Map<String, Map<String, Map<VerdictKind, Long>>> breakdowns() {
    Map<String, Map<String, Map<VerdictKind, Long>>> all = new LinkedHashMap<>();
    for (int i = 0; i < breakdowns.size(); i++) {
      List<String> order = breakdowns.get(i).order();
      List<Object> keys = new ArrayList<>(brokenDown.get(i).keySet());
      keys.sort(
          Comparator.comparingInt(key -> order.contains(key) ? order.indexOf(key) : order.size())
              .thenComparingInt(key -> key instanceof Integer number ? number : Integer.MAX_VALUE)
              .thenComparing(Object::toString));
      Map<String, Map<VerdictKind, Long>> rows = new LinkedHashMap<>();
      for (Object key : keys) {
        rows.put(key.toString(), byKind(slot(brokenDown.get(i), key)));
      }
      all.put(breakdowns.get(i).name(), rows);
    }
    return all;
  }

  /** Returns the verdicts of each group, by name. Cases with no group are under the empty name. */
  public Map<String, Map<VerdictKind, Long>> groups() {
    Map<String, Map<VerdictKind, Long>> rows = new TreeMap<>();
    groups.forEach((name, counts) -> rows.put(name, byKind(counts)));
    return rows;
  }

  /** Returns the verdicts of the groups past {@link #MAX_GROUPS}, if there were any. */
  public Optional<Map<VerdictKind, Long>> otherGroups() {
    return sum(otherGroups) == 0 ? Optional.empty() : Optional.of(byKind(otherGroups));
  }

  private <K> long[] slot(Map<K, long[]> counts, K key) {
    long[] slot = counts.get(key);
    if (slot == null) {
      slot = new long[verdicts.length];
      counts.put(key, slot);
    }
    return slot;
  }

  private <K> void mergeInto(Map<K, long[]> total, Map<K, long[]> more) {
    for (Map.Entry<K, long[]> entry : more.entrySet()) {
      addTo(slot(total, entry.getKey()), entry.getValue());
    }
  }

  private Map<VerdictKind, Long> byKind(long[] counts) {
    Map<VerdictKind, Long> named = new LinkedHashMap<>();
    for (int i = 0; i < verdicts.length; i++) {
      named.put(declaration.verdicts().get(i), counts[i]);
    }
    return named;
  }

  private static void addTo(long[] total, long[] more) {
    for (int i = 0; i < total.length; i++) {
      total[i] += more[i];
    }
  }

  private static long sum(long[] counts) {
    long sum = 0;
    for (long count : counts) {
      sum += count;
    }
    return sum;
  }
}
