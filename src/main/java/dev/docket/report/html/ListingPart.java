package dev.docket.report.html;

import dev.docket.core.Column;
import dev.docket.core.Listing;
import dev.docket.report.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A plain table for a listing that no view knows. */
final class ListingPart {
  private static final int MOST_ROWS = 2000;

  private final List<Column> columns;
  private final List<TableColumn> headings;
  private final Words own;
  private final Room room;
  private final List<Html> rows = new ArrayList<>();
  private long total;

  private ListingPart(Listing listing, Words words, Room room) {
    this.own = words.from(listing.messages());
    this.columns = listing.columns();
    this.headings = columns.stream().map(column -> TableColumn.of(column, own)).toList();
    this.room = room;
  }

  static Html draw(Listing listing, ListingContext context, Words words) {
    ListingPart part = new ListingPart(listing, words, context.room());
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
            new Excerpt(part.rows, part.total),
            "whole",
            context.whole(),
            "words",
            words));
  }

  private void add(Listing.Row row) {
    boolean noneLeftOut = total++ == rows.size();
    if (noneLeftOut && rows.size() < MOST_ROWS) {
      List<String> cells = new ArrayList<>();
      for (int i = 0; i < columns.size(); i++) {
        Object value = row.cell(i);
        cells.add(value == null ? "" : TableColumn.text(columns.get(i), Brief.value(value), own));
      }
      Html html = Html.of("page/listingRow", Map.of("columns", headings, "cells", cells));
      if (room.take(html)) {
        rows.add(html);
      }
    }
  }
}
