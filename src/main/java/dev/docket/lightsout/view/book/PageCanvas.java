package dev.docket.lightsout.view.book;

import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.PageSize;
import java.io.Closeable;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/**
 * Draws a document's pages, one after another. Unlike PDF's own, its y axis runs down from the top.
 * Every page is drawn as a right-hand one; the canvas moves a bound book's left-hand pages over.
 */
final class PageCanvas implements Closeable {
  private final PDDocument document;
  private final BookSettings settings;
  private final Typeface typeface;
  private final Symbols symbols;
  private PDPageContentStream ink;

  /** Starts the first page. */
  PageCanvas(PDDocument document, BookSettings settings) throws IOException {
    this.document = document;
    this.settings = settings;
    this.typeface = new Typeface(document);
    this.symbols = new Symbols(document);
    this.ink = addPage();
  }

  void turnPage() throws IOException {
    ink.close();
    ink = addPage();
  }

  private PDPageContentStream addPage() throws IOException {
    PageSize paper = settings.paper();
    PDPage page = new PDPage(new PDRectangle(paper.width(), paper.height()));
    document.addPage(page);
    Box body = settings.body();
    float shift = isLeftHand() ? paper.width() - body.right() - body.left() : 0;
    PDPageContentStream stream = new PDPageContentStream(document, page);
    stream.transform(new Matrix(1, 0, 0, -1, shift, paper.height()));
    return stream;
  }

  int pageNumber() {
    return document.getNumberOfPages();
  }

  private boolean isLeftHand() {
    return settings.isBound() && pageNumber() % 2 == 0;
  }

  /** Writes the page's number at the outer edge, and the book's title at the inner. */
  void writeFooter() throws IOException {
    Box body = settings.body();
    TextStyle style = TextStyle.quiet(9);
    String title = typeface.clip(settings.title(), style.size(), body.width() - 80);
    String number = settings.say("page", pageNumber());
    write(isLeftHand() ? number : title, style, body.left(), body.bottom() + 22);
    writeUpTo(isLeftHand() ? title : number, style, body.right(), body.bottom() + 22);
  }

  Typeface typeface() {
    return typeface;
  }

  void write(String text, TextStyle style, float left, float baseline) throws IOException {
    ink.setNonStrokingColor(style.grey());
    ink.beginText();
    ink.setFont(typeface.font(), style.size());
    // The font has one weight, so bold is its outline drawn over it.
    ink.setRenderingMode(style.heavy() ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
    if (style.heavy()) {
      ink.setStrokingColor(style.grey());
      ink.setLineWidth(style.size() / 28);
    }
    ink.setTextMatrix(new Matrix(1, 0, 0, -1, left, baseline));
    ink.showText(typeface.showable(text));
    ink.endText();
  }

  void writeCentred(String text, TextStyle style, float centre, float baseline) throws IOException {
    write(text, style, centre - typeface.width(text, style.size()) / 2, baseline);
  }

  void writeUpTo(String text, TextStyle style, float right, float baseline) throws IOException {
    write(text, style, right - typeface.width(text, style.size()), baseline);
  }

  /** Sets a paragraph, and returns the baseline of the line that would follow it. */
  float paragraph(String text, TextStyle style, float left, float width, float baseline)
      throws IOException {
    float next = baseline;
    for (String line : typeface.wrap(text, style.size(), width)) {
      write(line, style, left, next);
      next += style.leading();
    }
    return next;
  }

  void line(float x1, float y1, float x2, float y2, float weight) throws IOException {
    ink.setStrokingColor(0f);
    ink.setLineWidth(weight);
    ink.moveTo(x1, y1);
    ink.lineTo(x2, y2);
    ink.stroke();
  }

  void frame(Box box, float weight) throws IOException {
    ink.setStrokingColor(0f);
    ink.setLineWidth(weight);
    ink.addRect(box.left(), box.top(), box.width(), box.height());
    ink.stroke();
  }

  /** Fills the set cells of a grid that covers a box. */
  void shade(Grid cells, Box box, float grey) throws IOException {
    if (cells.count() == 0) {
      return;
    }
    enter(box.left(), box.top(), box.width() / cells.columns());
    ink.setNonStrokingColor(grey);
    for (Position cell : cells.positions()) {
      ink.addRect(cell.column() - 1f, cell.row() - 1f, 1, 1);
    }
    ink.fill();
    ink.restoreGraphicsState();
  }

  /** Puts a symbol on each set cell of a grid that covers a box. */
  void stamp(Symbols.Kind symbol, Grid cells, Box box) throws IOException {
    enter(box.left(), box.top(), box.width() / cells.columns());
    for (Position cell : cells.positions()) {
      enter(cell.column() - 1f, cell.row() - 1f, 1);
      ink.drawForm(symbols.form(symbol));
      ink.restoreGraphicsState();
    }
    ink.restoreGraphicsState();
  }

  /** Moves the origin and changes the unit, until the graphics state is restored. */
  private void enter(float left, float top, float unit) throws IOException {
    ink.saveGraphicsState();
    ink.transform(new Matrix(unit, 0, 0, unit, left, top));
  }

  @Override
  public void close() throws IOException {
    ink.close();
  }
}
