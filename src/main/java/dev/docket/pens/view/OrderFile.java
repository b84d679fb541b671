package dev.docket.pens.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.docket.report.RunFacts;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import dev.docket.report.html.ByteBudget;
import dev.docket.report.html.FittedRows;
import dev.docket.report.html.Html;
import dev.docket.report.html.PageAssets;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A run's work orders, drawn as they come. The first stay in memory for the page. If they are more,
 * all go to a file, so that one Print gives every order and memory does not grow.
 */
final class OrderFile {
  static final String NAME = "work-orders.html";

  private static final int MOST_IN_PAGE = 300;
  private static final int MOST_BYTES_IN_PAGE = 1_600_000;

  /** The tag of {@code pens/orders.jte} after which the sheets stand. */
  private static final String LIST = "data-items>";

  private final Path folder;
  private final Path spool;
  private final Words words;
  private final List<Html> first = new ArrayList<>();
  private long bytes;
  private long count;

  OrderFile(Path folder, Words words) {
    this.folder = folder;
    this.spool = folder.resolve(".work-orders");
    this.words = words;
  }

  void add(List<Sheet> sheets) throws IOException {
    if (sheets.isEmpty()) {
      return;
    }
    try (OutputStream out = Files.newOutputStream(spool, CREATE, APPEND)) {
      for (Sheet sheet : sheets) {
        Html card = Html.of("pens/sheet", Map.of("sheet", sheet, "words", words));
        byte[] markup = card.utf8();
        out.write(markup);
        count++;
        bytes += markup.length;
        if (count <= MOST_IN_PAGE && bytes <= MOST_BYTES_IN_PAGE) {
          first.add(card);
        }
      }
    }
  }

  /**
   * Returns the page's orders, and writes the file if they are not all.
   *
   * @param undrawn how many faulty layouts have no order
   */
  Html finish(Summary summary, long undrawn, ByteBudget budget) throws IOException {
    if (count == 0) {
      return Html.EMPTY;
    }
    List<Html> fitted = budget.fill(first, card -> card);
    if (fitted.size() < count) {
      Html empty = panel(List.of(), "", undrawn, summary);
      RunFacts run = new RunFacts(summary, words);
      PageAssets assets = PageAssets.of(List.of(PenView.class));
      Html page =
          Html.of(
              "pens/file", Map.of("orders", empty, "run", run, "assets", assets, "words", words));
      String[] ends = new String(page.utf8(), UTF_8).split("(?<=" + LIST + ")", 2);
      try (OutputStream out = Files.newOutputStream(folder.resolve(NAME))) {
        out.write(ends[0].getBytes(UTF_8));
        Files.copy(spool, out);
        out.write(ends[1].getBytes(UTF_8));
      }
    }
    Files.delete(spool);
    return panel(fitted, fitted.size() < count ? NAME : "", undrawn, summary);
  }

  private Html panel(List<Html> cards, String file, long undrawn, Summary summary) {
    return Html.of(
        "pens/orders",
        Map.of(
            "cards", new FittedRows(cards, count),
            "file", file,
            "undrawn", undrawn,
            "checked", LocalDate.ofInstant(summary.started(), ZoneOffset.UTC),
            "words", words));
  }
}
