package dev.docket.lightsout.view.book;

import static java.util.Objects.requireNonNull;

import dev.docket.report.Cells;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/**
 * Liberation Sans, from PDFBox's own jar, embedded in one document. A standard font would make
 * PDFBox search the machine's fonts and cache what it finds in the home folder.
 */
final class Typeface {
  private static final String RESOURCE =
      "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
  private static final String ELLIPSIS = "…";

  private final PDFont font;
  private final CmapLookup glyphs;

  Typeface(PDDocument document) throws IOException {
    try (InputStream in = requireNonNull(PDDocument.class.getResourceAsStream(RESOURCE))) {
      TrueTypeFont file = new TTFParser().parse(new RandomAccessReadBuffer(in));
      document.registerTrueTypeFontForClosing(file);
      file.setEnableGsub(false); // Ligatures would hide words from a search.
      glyphs = file.getUnicodeCmapLookup();
      font = PDType0Font.load(document, file, true);
    }
  }

  PDFont font() {
    return font;
  }

  /** Returns text as this font can show it, with a question mark for each letter that it lacks. */
  String showable(String text) {
    StringBuilder shown = new StringBuilder();
    for (int c :
        Normalizer.normalize(Cells.printable(text), Normalizer.Form.NFC).codePoints().toArray()) {
      int type = Character.getType(c);
      if (type == Character.SPACE_SEPARATOR) {
        shown.append(' ');
      } else if (type != Character.FORMAT && type != Character.NON_SPACING_MARK) {
        shown.appendCodePoint(glyphs.getGlyphId(c) == 0 ? '?' : c);
      }
    }
    return shown.toString();
  }

  float width(String text, float size) throws IOException {
    return font.getStringWidth(showable(text)) * size / 1000;
  }

  /** Returns as much of a text as fits, with an ellipsis if that is not all; perhaps nothing. */
  String clip(String text, float size, float width) throws IOException {
    String shown = showable(text);
    int end = fitting(shown, size, width);
    if (end == shown.length()) {
      return shown;
    }
    end = fitting(shown, size, width - width(ELLIPSIS, size));
    return end == 0 ? "" : shown.substring(0, end) + ELLIPSIS;
  }

  /** Breaks a text into lines, between words where it can. */
  List<String> wrap(String text, float size, float width) throws IOException {
    List<String> lines = new ArrayList<>();
    String rest = showable(text).strip();
    while (!rest.isEmpty()) {
      int end = Math.max(1, fitting(rest, size, width));
      int space = end == rest.length() ? -1 : rest.lastIndexOf(' ', end);
      end = space > 0 ? space : end;
      lines.add(rest.substring(0, end));
      rest = rest.substring(end).strip();
    }
    return lines;
  }

  /** Returns how many characters of a showable text fit in a width. */
  private int fitting(String shown, float size, float width) throws IOException {
    float used = 0;
    for (int end = 0; end < shown.length(); end++) {
      used += font.getStringWidth(shown.substring(end, end + 1)) * size / 1000;
      if (used > width) {
        return end;
      }
    }
    return shown.length();
  }
}
