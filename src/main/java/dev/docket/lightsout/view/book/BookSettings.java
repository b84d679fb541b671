package dev.docket.lightsout.view.book;

import static dev.docket.messages.Bundles.BOOK;

import dev.docket.core.Language;
import dev.docket.core.Options;
import dev.docket.lightsout.LightsOutEvaluator;
import java.util.OptionalInt;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/**
 * What a job chose for its book.
 *
 * @param perPage how many puzzles to put on a page; empty to go by their size
 */
record BookSettings(String title, PDRectangle paper, OptionalInt perPage, Language language) {
  /** Wide enough for any printer, and for a hole punch. All lengths are in points. */
  static final float MARGIN = 48;

  private static final float HEADER = 44;
  private static final float FOOTER = 8;

  static BookSettings of(Options options, Language language) {
    String title =
        options.has(LightsOutEvaluator.TITLE) ? options.text(LightsOutEvaluator.TITLE) : "";
    return new BookSettings(
        title.isEmpty() ? BOOK.get("title").in(language) : title,
        options.text(LightsOutEvaluator.PAGE).equals("Letter")
            ? PDRectangle.LETTER
            : PDRectangle.A4,
        options.has(LightsOutEvaluator.PER_PAGE)
            ? OptionalInt.of(options.integer(LightsOutEvaluator.PER_PAGE))
            : OptionalInt.empty(),
        language);
  }

  String say(String code, Object... arguments) {
    return BOOK.get(code, arguments).in(language);
  }

  /** Returns the part of a page that lies between its header and its footer. */
  Box body() {
    return new Box(
        MARGIN,
        MARGIN + HEADER,
        paper.getWidth() - 2 * MARGIN,
        paper.getHeight() - 2 * MARGIN - HEADER - FOOTER);
  }
}
