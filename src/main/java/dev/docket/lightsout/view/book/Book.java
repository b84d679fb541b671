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
record Book(BookSettings settings, List<PrintedPuzzle> puzzles, List<Message> notes) {
  void print(Path file) throws IOException {
    try (PDDocument document = new PDDocument();
        OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      Typeface typeface = new Typeface(document);
      Symbols symbols = new Symbols(document);
      Map<BookSection, List<CardPage>> sections = new EnumMap<>(BookSection.class);
      for (BookSection section : BookSection.values()) {
        sections.put(section, CardPage.deal(puzzles, section, settings));
      }
      int firstAnswerPage = 2 + requireNonNull(sections.get(BookSection.PUZZLES)).size();
      try (PageCanvas canvas = new PageCanvas(document, settings.paper(), typeface, symbols)) {
        new Cover(canvas, settings).draw(puzzles, firstAnswerPage, notes);
      }
      for (Map.Entry<BookSection, List<CardPage>> section : sections.entrySet()) {
        for (CardPage page : section.getValue()) {
          try (PageCanvas canvas = new PageCanvas(document, settings.paper(), typeface, symbols)) {
            draw(canvas, section.getKey(), page, document.getNumberOfPages());
          }
        }
      }
      if (!puzzles.isEmpty()) {
        PDDocumentOutline outline = new PDDocumentOutline();
        outline.addLast(bookmark(document, "rules", 1));
        outline.addLast(bookmark(document, BookSection.PUZZLES.key(), 2));
        outline.addLast(bookmark(document, BookSection.ANSWERS.key(), firstAnswerPage));
        document.getDocumentCatalog().setDocumentOutline(outline);
      }
      identify(document);
      document.save(out);
    }
  }

  private void draw(PageCanvas canvas, BookSection section, CardPage page, int number)
      throws IOException {
    Box body = settings.body();
    float top = BookSettings.MARGIN + 12;
    canvas.write(settings.say(section.key()), TextStyle.bold(16), body.left(), top);
    canvas.writeUpTo(
        settings.say(section.key() + "-hint"), TextStyle.quiet(9.5f), body.right(), top);
    canvas.line(body.left(), top + 9, body.right(), top + 9, 0.8f);
    for (PuzzleCard card : page.cards()) {
      card.draw(canvas, section, settings);
    }
    TextStyle footer = TextStyle.quiet(9);
    float bottom = body.bottom() + 22;
    String title = canvas.typeface().clip(settings.title(), footer.size(), body.width() - 80);
    canvas.write(title, footer, body.left(), bottom);
    canvas.writeUpTo(settings.say("page", number), footer, body.right(), bottom);
  }

  private PDOutlineItem bookmark(PDDocument document, String code, int page) {
    PDOutlineItem item = new PDOutlineItem();
    item.setTitle(settings.say(code));
    item.setDestination(document.getPage(page - 1));
    return item;
  }

  private void identify(PDDocument document) {
    document.getDocumentInformation().setTitle(Cells.printable(settings.title()));
    document.getDocumentInformation().setCreator("docket");
    document.getDocumentCatalog().setLanguage(settings.language().tag());
    // Left to itself, PDFBox makes the file's identifier from the clock.
    long identifier = 0;
    for (PrintedPuzzle puzzle : puzzles) {
      identifier = 31 * identifier + puzzle.board().hashCode();
    }
    document.setDocumentId(identifier);
  }
}
