package dev.docket.input.bind;

import dev.docket.core.Carried;
import dev.docket.core.Message;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Where one header has the columns that a job carries along with each case. */
final class CarriedColumns {
  private final List<String> names;
  private final List<List<Feed>> sources = new ArrayList<>();
  private final boolean[] isId;
  private final int firstKey;
  private final List<Message> remarks = new ArrayList<>();

  CarriedColumns(Carried carried, Columns columns, Slot[] slots) {
    names = carried.columns();
    isId = new boolean[names.size()];
    firstKey = names.size() - carried.key().size();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      isId[i] = CellText.key(name).equals(Binder.ID);
      List<Feed> feeds = new ArrayList<>();
      for (int column : columns.find(name)) {
        feeds.add(new Feed(column, 0, null));
      }
      for (Slot slot : slots) {
        if (feeds.isEmpty() && slot.spread == null && slot.field.name().equals(name)) {
          feeds = slot.feeds;
        }
      }
      sources.add(feeds);
      // A source that remembers fills a kept column from other files, and says so if it cannot.
      boolean borrowed = !carried.key().isEmpty() && i < firstKey;
      int first = carried.key().isEmpty() ? names.indexOf(name) : i;
      if (feeds.isEmpty() && !isId[i] && !borrowed && first == i) {
        String use = i >= firstKey ? "patientKey" : i < carried.keep().size() ? "keep" : "groupBy";
        remarks.add(Text.BIND.get("carried-absent", name, use));
      }
    }
  }

  List<Message> remarks() {
    return remarks;
  }

  List<List<Feed>> sources() {
    return sources;
  }

  /** Returns a row's texts. A key that says "no value" is empty, lest it match another such. */
  List<String> of(String[] cells, String id) {
    if (isId.length == 0) {
      return List.of();
    }
    String[] texts = new String[isId.length];
    for (int i = 0; i < texts.length; i++) {
      List<Feed> feeds = sources.get(i);
      if (isId[i]) {
        texts[i] = id;
      } else if (i < firstKey && feeds.size() == 1) {
        texts[i] = CellText.trim(cells[feeds.get(0).column()]);
      } else {
        texts[i] = Feed.firstText(feeds, cells);
      }
    }
    return Arrays.asList(texts);
  }
}
