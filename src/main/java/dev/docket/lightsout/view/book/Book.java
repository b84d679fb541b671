package dev.docket.lightsout.view.book;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Message;
import dev.docket.report.Cells;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;

/**
 * The whole book: a cover, the puzzles, and the answers. It holds no date and nothing random, so
 * the same puzzles always give the same bytes.
 *
 * @param notes what it leaves out
 */
record Book(Edition edition, List<Puzzle> puzzles, List<Message> notes) {
  void print(Path file) throws IOException {
    try (PDDocument document = new PDDocument();
        OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      Typeface typeface = new Typeface(document);
      Symbols symbols = new Symbols(document);
      Map<Part, List<Page>> parts = new EnumMap<>(Part.class);
      for (Part part : Part.values()) {
        parts.put(part, Page.deal(puzzles, part, edition));
      }
      int firstAnswerPage = 2 + requireNonNull(parts.get(Part.PUZZLES)).size();
      try (Sheet sheet = new Sheet(document, edition.paper(), typeface, symbols)) {
        new Cover(sheet, edition).draw(puzzles, firstAnswerPage, notes);
      }
      for (Map.Entry<Part, List<Page>> part : parts.entrySet()) {
        for (Page page : part.getValue()) {
          try (Sheet sheet = new Sheet(document, edition.paper(), typeface, symbols)) {
            draw(sheet, part.getKey(), page, document.getNumberOfPages());
          }
        }
      }
      if (!puzzles.isEmpty()) {
        PDDocumentOutline outline = new PDDocumentOutline();
        outline.addLast(bookmark(document, "rules", 1));
        outline.addLast(bookmark(document, Part.PUZZLES.key(), 2));
        outline.addLast(bookmark(document, Part.ANSWERS.key(), firstAnswerPage));
        document.getDocumentCatalog().setDocumentOutline(outline);
      }
      identify(document);
      document.save(out);
    }
  }

  private void draw(Sheet sheet, Part part, Page page, int number) throws IOException {
    Box body = edition.body();
    float top = Edition.MARGIN + 12;
    sheet.write(edition.say(part.key()), Style.bold(16), body.left(), top);
    sheet.writeUpTo(edition.say(part.key() + "-hint"), Style.quiet(9.5f), body.right(), top);
    sheet.line(body.left(), top + 9, body.right(), top + 9, 0.8f);
    for (Card card : page.cards()) {
      card.draw(sheet, part, edition);
    }
    Style footer = Style.quiet(9);
    float bottom = body.bottom() + 22;
    String title = sheet.typeface().clip(edition.title(), footer.size(), body.width() - 80);
    sheet.write(title, footer, body.left(), bottom);
    sheet.writeUpTo(edition.say("page", number), footer, body.right(), bottom);
  }

  private PDOutlineItem bookmark(PDDocument document, String code, int page) {
    PDOutlineItem item = new PDOutlineItem();
    item.setTitle(edition.say(code));
    item.setDestination(document.getPage(page - 1));
    return item;
  }

  private void identify(PDDocument document) {
    document.getDocumentInformation().setTitle(Cells.printable(edition.title()));
    document.getDocumentInformation().setCreator("docket");
    document.getDocumentCatalog().setLanguage(edition.language().tag());
    // Left to itself, PDFBox makes the file's identifier from the clock.
    long identifier = 0;
    for (Puzzle puzzle : puzzles) {
      identifier = 31 * identifier + puzzle.board().hashCode();
    }
    document.setDocumentId(identifier);
  }
}
