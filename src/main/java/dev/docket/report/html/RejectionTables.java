package dev.docket.report.html;

import dev.docket.core.Rejection;
import dev.docket.report.Summary;
import dev.docket.report.wording.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rejections, grouped by reason, the commonest reason first. */
final class RejectionTables {
  private RejectionTables() {}

  static Html draw(Summary summary, FirstRejections first, Words words, ByteBudget budget) {
    if (summary.rejected() == 0) {
      return Html.EMPTY;
    }
    List<Map.Entry<String, Long>> reasons = new ArrayList<>(summary.rejections().entrySet());
    reasons.sort(Map.Entry.<String, Long>comparingByValue().reversed());
    Map<String, Map<String, List<String>>> headers = new HashMap<>();
    for (Summary.FileCounts counts : summary.files()) {
      headers.put(Shortened.path(counts.file().name()), counts.file().columns());
    }
    List<Html> groups = new ArrayList<>();
    for (Map.Entry<String, Long> reason : reasons) {
      List<Rejection> kept = first.of(reason.getKey());
      List<Html> rows =
          budget
              .part(1.0 / (reasons.size() - groups.size()))
              .fill(kept, r -> row(r, headers.getOrDefault(r.origin().file(), Map.of()), words));
      groups.add(
          Html.of(
              "page/reason",
              Map.of(
                  "heading",
                  kept.isEmpty() ? reason.getKey() : words.rejection(kept.get(0).reason()),
                  "rows",
                  new FittedRows(rows, reason.getValue()),
                  "words",
                  words)));
    }
    return Html.of("page/rejections", Map.of("groups", Html.join(groups), "words", words));
  }

  /** Names the column at fault as the reader's file does, if one column alone fed the field. */
  private static Html row(Rejection rejection, Map<String, List<String>> headers, Words words) {
    List<String> fed = headers.getOrDefault(rejection.field(), List.of());
    String header = fed.size() == 1 ? Shortened.text(fed.get(0)) : rejection.field();
    return Html.of(
        "page/rejection", Map.of("rejection", rejection, "header", header, "words", words));
  }
}
