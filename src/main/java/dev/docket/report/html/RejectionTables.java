package dev.docket.report.html;

import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the first rejections for each reason, without the raw text of their lines. */
final class RejectionTables {
  static final int PER_REASON = 200;

  private final Map<String, List<Rejection>> byCode = new HashMap<>();

  void add(Rejection rejection) {
    List<Rejection> first =
        byCode.computeIfAbsent(rejection.reason().code(), c -> new ArrayList<>());
    if (first.size() < PER_REASON) {
      Origin origin = rejection.origin();
      first.add(
          new Rejection(
              new Origin(
                  Shortened.path(origin.file()),
                  origin.line(),
                  origin.index(),
                  Shortened.text(origin.group())),
              Shortened.text(rejection.id()),
              Shortened.text(rejection.field()),
              Shortened.text(rejection.value()),
              Shortened.message(rejection.reason()),
              ""));
    }
  }

  /** Adds the rejections that came next. */
  void merge(RejectionTables next) {
    for (Map.Entry<String, List<Rejection>> more : next.byCode.entrySet()) {
      List<Rejection> first = byCode.computeIfAbsent(more.getKey(), code -> new ArrayList<>());
      int wanted = Math.min(PER_REASON - first.size(), more.getValue().size());
      first.addAll(more.getValue().subList(0, wanted));
    }
  }

  /** Draws them, the commonest reason first. */
  Html draw(Summary summary, Words words, ByteBudget budget) {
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
      List<Rejection> kept = byCode.getOrDefault(reason.getKey(), List.of());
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
                  "whole",
                  summary.group().isEmpty(),
                  "words",
                  words)));
    }
    return Html.of(
        "page/rejections",
        Map.of("groups", Html.join(groups), "whole", summary.group().isEmpty(), "words", words));
  }

  /** Names the column as the file does, and writes a number or a date as the reason does. */
  private static Html row(Rejection rejection, Map<String, List<String>> headers, Words words) {
    Object value =
        rejection.reason().arguments().stream()
            .filter(one -> one.toString().equals(rejection.value()))
            .findFirst()
            .orElse(rejection.value());
    return Html.of(
        "page/rejection",
        Map.of(
            "rejection",
            rejection.explainedBy(headers),
            "header",
            words.of(rejection.header(headers)),
            "value",
            words.of(value),
            "words",
            words));
  }
}
