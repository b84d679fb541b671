package dev.docket.report.html;

import dev.docket.core.Rejection;
import dev.docket.report.Summary;
import dev.docket.report.wording.Words;
import java.util.ArrayList;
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
    List<Html> groups = new ArrayList<>();
    for (Map.Entry<String, Long> reason : reasons) {
      List<Rejection> kept = first.of(reason.getKey());
      List<Html> rows =
          budget
              .part(1.0 / (reasons.size() - groups.size()))
              .fill(kept, r -> Html.of("page/rejection", Map.of("rejection", r, "words", words)));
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
}
