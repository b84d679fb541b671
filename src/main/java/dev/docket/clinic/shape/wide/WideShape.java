package dev.docket.clinic.shape.wide;

import dev.docket.input.bind.Binder;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.Shape;
import dev.docket.input.shape.TableHead;
import dev.docket.input.value.CellText;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A table with a group of columns for each visit, such as {@code Data 1;Peso 1;Data 2;Peso 2}. */
public final class WideShape implements Shape {
  private final Binder binder;
  private final Binder.JobColumns rules;

  public WideShape(Binder binder, Binder.JobColumns rules) {
    this.binder = binder;
    this.rules = rules;
  }

  @Override
  public String name() {
    return "wide";
  }

  @Override
  public @Nullable RecordMaker claim(TableHead head) {
    if (!mayHaveGroups(head.names())) {
      return null;
    }
    List<WideColumn> columns = GroupSearch.find(head.names(), binder, rules);
    if (columns.isEmpty()) {
      return null;
    }
    WideRows rows = new WideRows(head, columns, binder, rules);
    return rows.isHeader() ? rows : null;
  }

  /**
   * Looks for a weight among the names. A job that maps the weight to a whole name, such as "Peso
   * 3", has chosen that column; one that maps it to what several names share has not.
   */
  private boolean mayHaveGroups(List<String> names) {
    Set<String> mapped = new HashSet<>();
    rules
        .columns()
        .forEach(
            (field, headers) -> {
              if (field.equals("weight") || field.startsWith("weight_")) {
                headers.forEach(header -> mapped.add(CellText.key(header)));
              }
            });
    int weights = 0;
    int whole = 0;
    int part = 0;
    for (String name : names) {
      String key = CellText.key(name);
      weights += containsAny(key, GroupWords.WEIGHT) ? 1 : 0;
      whole += mapped.contains(key) ? 1 : 0;
      part += !mapped.contains(key) && containsAny(key, mapped) ? 1 : 0;
    }
    boolean repeated = whole > mapped.size();
    return part > 0 || repeated || (weights > 0 && whole == 0);
  }

  private static boolean containsAny(String key, Set<String> words) {
    for (String word : words) {
      if (key.contains(word)) {
        return true;
      }
    }
    return false;
  }
}
