package dev.docket.report.html;

import dev.docket.core.Column;
import dev.docket.core.Listing;
import dev.docket.report.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A plain table for a listing that no view knows. */
final class ListingTable {
  private static final int MOST_ROWS = 2000;

  private final List<Column> columns;
  private final List<TableColumn> headings;
  private final Words own;
  private final ByteBudget budget;
  private final List<Html> rows = new ArrayList<>();
  private long total;

  private ListingTable(Listing listing, Words words, ByteBudget budget) {
    this.own = words.from(listing.messages());
    this.columns = listing.columns();
    this.headings = columns.stream().map(column -> TableColumn.of(column, own)).toList();
    this.budget = budget;
  }

  static Html draw(Listing listing, ListingContext context, Words words) {
    ListingTable part = new ListingTable(listing, words, context.budget());
    listing.forEach(part::add);
    return Html.of(
        "page/listing",
        Map.of(
            "name",
            listing.name(),
            "title",
            part.own.heading("listing", listing.name()),
            "columns",
            part.headings,
            "rows",
            new FittedRows(part.rows, part.total),
            "fullData",
            context.fullData(),
            "words",
            words));
  }

  private void add(Listing.Row row) {
    boolean noneLeftOut = total++ == rows.size();
    if (noneLeftOut && rows.size() < MOST_ROWS) {
      List<TableCell> cells = new ArrayList<>();
      for (int i = 0; i < columns.size(); i++) {
        Object value = row.cell(i);
        cells.add(
            TableCell.of(
                value == null
                    ? ""
                    : TableColumn.text(columns.get(i), Shortened.value(value), own)));
      }
      Html html = Html.of("page/listingRow", Map.of("columns", headings, "cells", cells));
      if (budget.take(html)) {
        rows.add(html);
      }
    }
  }
}
