package dev.docket.clinic.shape.wide;

import dev.docket.input.bind.Binder;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.Shape;
import dev.docket.input.shape.TableHead;
import dev.docket.input.value.CellText;
import dev.docket.weightgain.Fields;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A table with a group of columns for each visit, such as {@code Data 1;Peso 1;Data 2;Peso 2}. */
public record WideShape(Binder binder) implements Shape {

  @Override
  public String name() {
    return "wide";
  }

  @Override
  public @Nullable RecordMaker claim(TableHead head) {
    List<WideColumn> columns = grouped(head.names());
    if (columns.isEmpty()) {
      return null;
    }
    WideRows rows = new WideRows(head, columns, binder);
    return rows.isHeader() ? rows : null;
  }

  /** Returns the columns in their groups. Only a header with a word for a weight is searched. */
  private List<WideColumn> grouped(List<String> names) {
    Set<String> mapped = new HashSet<>();
    for (Map.Entry<String, List<String>> entry : binder.rules().columns().entrySet()) {
      if ((entry.getKey() + "_").startsWith(Fields.WEIGHT.stem() + "_")) {
        entry.getValue().forEach(header -> mapped.add(CellText.key(header)));
      }
    }
    int weights = 0;
    int whole = 0;
    int part = 0;
    for (String name : names) {
      String key = CellText.key(name);
      weights += GroupWords.WEIGHT.stream().anyMatch(key::contains) ? 1 : 0;
      whole += mapped.contains(key) ? 1 : 0;
      part += !mapped.contains(key) && mapped.stream().anyMatch(key::contains) ? 1 : 0;
    }
    boolean repeated = whole > mapped.size();
    boolean shared = part > 0 || repeated;
    return shared || weights > 0
        ? GroupSearch.find(names, binder, whole > 0 && !shared)
        : List.of();
  }
}
