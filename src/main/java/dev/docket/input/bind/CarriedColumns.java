package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Carried;
import dev.docket.core.Message;
import dev.docket.input.value.CellText;
import dev.docket.input.value.MissingMarks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Where one header has the columns that a job carries along with each case. */
final class CarriedColumns {
  private final List<String> names;
  private final List<List<SourceColumn>> sources = new ArrayList<>();
  private final boolean[] isId;

  /** What a title line gives for a column that the header lacks. */
  private final @Nullable String[] fromTitles;

  private final int firstKey;
  private final List<Message> remarks = new ArrayList<>();

  CarriedColumns(
      Carried carried, Columns columns, BoundField[] fields, Map<String, String> titles) {
    names = carried.columns();
    isId = new boolean[names.size()];
    fromTitles = new String[names.size()];
    firstKey = names.size() - carried.key().size();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      isId[i] = CellText.key(name).equals(Binder.ID);
      List<SourceColumn> found = columns.find(name).stream().map(SourceColumn::at).toList();
      for (BoundField bound : fields) {
        if (found.isEmpty() && bound.spread == null && bound.field.name().equals(name)) {
          found = bound.sources;
        }
      }
      sources.add(found);
      String title = found.isEmpty() && i < firstKey ? titleFor(name, titles) : null;
      fromTitles[i] = title;
      // A source that remembers fills a kept column from other files, and says so if it cannot.
      boolean borrowed = !carried.key().isEmpty() && i < firstKey;
      int first = carried.key().isEmpty() ? names.indexOf(name) : i;
      if (found.isEmpty() && title == null && !isId[i] && !borrowed && first == i) {
        String use = i >= firstKey ? "patientKey" : i < carried.keep().size() ? "keep" : "groupBy";
        remarks.add(INPUT.get("carried-absent", name, use));
      }
    }
  }

  /** Returns the value of the title line that has this label, with or without its brackets. */
  private static @Nullable String titleFor(String name, Map<String, String> titles) {
    String key = CellText.key(name);
    for (Map.Entry<String, String> title : titles.entrySet()) {
      String label = StringUtils.stripEnd(title.getKey(), ": ");
      String bare = label.substring(0, Math.max(0, Columns.bracketAt(label)));
      if (!key.isEmpty() && (CellText.key(label).equals(key) || CellText.key(bare).equals(key))) {
        return title.getValue();
      }
    }
    return null;
  }

  List<Message> remarks() {
    return remarks;
  }

  List<List<SourceColumn>> sources() {
    return sources;
  }

  /** Returns a row's texts. A key that says "no value" is empty, lest it match another such. */
  List<String> of(String[] cells, String id) {
    if (isId.length == 0) {
      return List.of();
    }
    String[] texts = new String[isId.length];
    for (int i = 0; i < texts.length; i++) {
      List<SourceColumn> found = sources.get(i);
      if (isId[i]) {
        texts[i] = id;
      } else if (fromTitles[i] != null) {
        texts[i] = fromTitles[i];
      } else if (i < firstKey && found.size() == 1) {
        texts[i] = CellText.trim(cells[found.get(0).index()]);
      } else {
        texts[i] = SourceColumn.firstText(found, cells);
      }
      if (i >= firstKey && MissingMarks.isNoValue(texts[i])) {
        texts[i] = "";
      }
    }
    return Arrays.asList(texts);
  }
}
