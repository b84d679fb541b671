package dev.docket.report.html;

import dev.docket.report.FileFacts;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The table of files. When not all fit, those with a fault or a rejection come first. */
final class FilesTable {
  private static final int SHOWN_UNFOLDED = 4;

  private FilesTable() {}

  static Html draw(List<Summary.FileCounts> files, Words words, ByteBudget budget) {
    if (files.isEmpty()) {
      return Html.EMPTY;
    }
    List<Summary.FileCounts> worstFirst = new ArrayList<>(files);
    worstFirst.sort(
        Comparator.comparing((Summary.FileCounts counts) -> !counts.file().status().isFault())
            .thenComparing(counts -> counts.rejected() == 0)
            .thenComparing(counts -> counts.file().remarks().isEmpty()));
    List<Html> rows =
        budget.fill(
            worstFirst,
            counts -> Html.of("page/file", Map.of("file", new FileFacts(counts, words))));
    long faults = files.stream().filter(counts -> counts.file().status().isFault()).count();
    return Html.of(
        "page/files",
        Map.of(
            "files",
            new FittedRows(rows, files.size()),
            "faults",
            faults,
            "open",
            faults > 0 || files.size() <= SHOWN_UNFOLDED,
            "words",
            words));
  }
}
