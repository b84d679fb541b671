package dev.docket.report.html;

import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The first rejections for each reason, without the raw text of their lines. */
final class FirstRejections {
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
  void merge(FirstRejections next) {
    for (Map.Entry<String, List<Rejection>> more : next.byCode.entrySet()) {
      List<Rejection> first = byCode.computeIfAbsent(more.getKey(), code -> new ArrayList<>());
      int wanted = Math.min(PER_REASON - first.size(), more.getValue().size());
      first.addAll(more.getValue().subList(0, wanted));
    }
  }

  List<Rejection> of(String code) {
    return byCode.getOrDefault(code, List.of());
  }
}
