package dev.docket.lightsout.view.book;

import static dev.docket.messages.Bundles.BOOK;

import dev.docket.core.Language;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.lightsout.PageSize;
import java.util.OptionalInt;

/**
 * What a job chose for its book. All lengths are in points.
 *
 * @param thickness the number of pages that a bound book's inside margin must suit
 */
record BookSettings(Options options, PageSize paper, Language language, int thickness) {
  /** Wide enough for any printer, and for a hole punch. */
  static final float MARGIN = 48;

  private static final float HEADER = 44;
  private static final float FOOTER = 8;

  static BookSettings of(Options options, Language language) {
    return new BookSettings(
        options, PageSize.parse(options.text(LightsOutEvaluator.PAGE)), language, 0);
  }

  BookSettings withThickness(int pages) {
    return new BookSettings(options, paper, language, pages);
  }

  String title() {
    String title = text(LightsOutEvaluator.TITLE);
    return title.isEmpty() ? say("title") : title;
  }

  String author() {
    return text(LightsOutEvaluator.AUTHOR);
  }

  String copyright() {
    return text(LightsOutEvaluator.COPYRIGHT);
  }

  private String text(Option option) {
    return options.has(option) ? options.text(option) : "";
  }

  boolean isBound() {
    return options.flag(LightsOutEvaluator.BINDING);
  }

  boolean hasTitlePage() {
    return isBound() || !author().isEmpty() || !copyright().isEmpty();
  }

  /** Returns how many puzzles to put on a page; empty to go by their size. */
  OptionalInt perPage() {
    return options.has(LightsOutEvaluator.PER_PAGE)
        ? OptionalInt.of(options.integer(LightsOutEvaluator.PER_PAGE))
        : OptionalInt.empty();
  }

  String say(String code, Object... arguments) {
    return BOOK.get(code, arguments).in(language);
  }

  /** Returns the part of a right-hand page that lies between its header and its footer. */
  Box body() {
    float inside = isBound() ? Paperback.insideMargin(thickness) : MARGIN;
    float outside = isBound() ? Paperback.OUTSIDE_MARGIN : MARGIN;
    return new Box(
        inside,
        MARGIN + HEADER,
        paper.width() - inside - outside,
        paper.height() - 2 * MARGIN - HEADER - FOOTER);
  }
}
