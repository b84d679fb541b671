package dev.docket.report.html;

import java.util.List;

/** The rows of something that fitted in the page, and how many there are in all. */
public record FittedRows(List<Html> rows, long total) {
  public Html html() {
    return Html.join(rows);
  }

  public long shown() {
    return rows.size();
  }

  public long leftOut() {
    return total - rows.size();
  }
}
