package dev.docket.lightsout.view.book;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A book's first leaf: the title and the author in front, and the copyright on the back. */
record TitlePage(PageCanvas canvas, BookSettings settings) {
  /** A text is cut after this many characters, which would be too small to read. */
  private static final int LONGEST_TEXT = 2000;

  void draw(String subtitle) throws IOException {
    Box body = settings.body();
    float fifth = body.height() / 5;
    float y = centre(settings.title(), TextStyle.bold(32), body.top() + fifth / 2, 2 * fifth);
    canvas.line(body.centre() - 40, y + 20, body.centre() + 40, y + 20, 0.8f);
    centre(subtitle, TextStyle.quiet(13), y + 32, fifth / 2);
    centre(settings.author(), TextStyle.plain(18), body.bottom() - fifth, fifth);
    canvas.turnPage();
    TextStyle style = shrink(settings.copyright(), TextStyle.plain(9), body.height());
    float height = lines(settings.copyright(), style).size() * style.leading();
    centre(settings.copyright(), style, body.bottom() - height, body.height());
    canvas.turnPage();
  }

  /** Centres a text's lines in a band of the page, and returns the last baseline. */
  private float centre(String text, TextStyle largest, float top, float height) throws IOException {
    TextStyle style = shrink(text, largest, height);
    float y = top;
    for (String line : lines(text, style)) {
      y += style.leading();
      canvas.writeCentred(line, style, settings.body().centre(), y);
    }
    return y;
  }

  /** Returns the largest style in which a text fits a height, with no common word broken. */
  private TextStyle shrink(String text, TextStyle style, float height) throws IOException {
    boolean fits = lines(text, style).size() * style.leading() <= height;
    for (String word : StringUtils.split(text)) {
      fits &= style.size() < 16 || lines(word, style).size() <= 1;
    }
    return fits
        ? style
        : shrink(text, new TextStyle(0.95f * style.size(), style.heavy(), style.grey()), height);
  }

  private List<String> lines(String text, TextStyle style) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String paragraph : StringUtils.abbreviate(text, "…", LONGEST_TEXT).lines().toList()) {
      lines.addAll(canvas.typeface().wrap(paragraph, style.size(), settings.body().width()));
    }
    return lines;
  }
}
