package dev.docket.lightsout.view.book;

import dev.docket.core.Message;
import dev.docket.report.Cells;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.jspecify.annotations.Nullable;

/**
 * The whole book: a cover, the puzzles, and the answers. It holds no date and nothing random, so
 * the same puzzles always give the same bytes.
 *
 * @param notes what it leaves out
 */
record Book(BookSettings settings, List<PrintedPuzzle> puzzles, List<Message> notes) {
  private static final int FIRST_PUZZLE_PAGE = 2;

  /** A page of puzzles or answers. It has a chapter if it must state that chapter's rules. */
  private record PlannedPage(BookSection section, @Nullable BookChapter chapter, CardPage cards) {}

  void print(Path file) throws IOException {
    try (PDDocument document = new PDDocument();
        OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      Typeface typeface = new Typeface(document);
      Symbols symbols = new Symbols(document);
      List<BookChapter> chapters = BookChapter.divide(puzzles);
      boolean plain = chapters.stream().allMatch(BookChapter::isPlain);
      List<PlannedPage> pages = new ArrayList<>();
      List<Cover.ContentsLine> contents = new ArrayList<>();
      for (BookChapter chapter : chapters) {
        if (!chapter.title().isEmpty()) {
          contents.add(new Cover.ContentsLine(chapter, FIRST_PUZZLE_PAGE + pages.size()));
        }
        Box body = settings.body().below(plain ? 0 : chapter.rulesHeight(typeface, settings));
        for (CardPage cards :
            CardPage.deal(chapter.puzzles(), BookSection.PUZZLES, settings, body)) {
          pages.add(new PlannedPage(BookSection.PUZZLES, plain ? null : chapter, cards));
        }
      }
      int firstAnswerPage = FIRST_PUZZLE_PAGE + pages.size();
      for (CardPage cards :
          CardPage.deal(puzzles, BookSection.ANSWERS, settings, settings.body())) {
        pages.add(new PlannedPage(BookSection.ANSWERS, null, cards));
      }
      try (PageCanvas canvas = new PageCanvas(document, settings.paper(), typeface, symbols)) {
        new Cover(canvas, settings).draw(puzzles, contents, firstAnswerPage, notes);
      }
      for (PlannedPage page : pages) {
        try (PageCanvas canvas = new PageCanvas(document, settings.paper(), typeface, symbols)) {
          draw(canvas, page, document.getNumberOfPages());
        }
      }
      if (!puzzles.isEmpty()) {
        addBookmarks(document, contents, firstAnswerPage);
      }
      identify(document);
      document.save(out);
    }
  }

  private void draw(PageCanvas canvas, PlannedPage page, int number) throws IOException {
    Box body = settings.body();
    float top = BookSettings.MARGIN + 12;
    BookChapter chapter = page.chapter;
    String key = page.section.key();
    boolean counted =
        page.cards.cards().stream().anyMatch(card -> card.puzzle().rules().states() > 2);
    String hint = settings.say(key + (counted ? "-hint-counts" : "-hint"));
    TextStyle hintStyle = TextStyle.quiet(9.5f);
    String heading =
        chapter == null || chapter.title().isEmpty() ? settings.say(key) : chapter.title();
    canvas.write(
        canvas.typeface().clip(heading, 16, body.width()), TextStyle.bold(16), body.left(), top);
    // A long title takes the hint's place.
    if (canvas.typeface().width(heading, 16) + canvas.typeface().width(hint, hintStyle.size()) + 12
        < body.width()) {
      canvas.writeUpTo(hint, hintStyle, body.right(), top);
    }
    canvas.line(body.left(), top + 9, body.right(), top + 9, 0.8f);
    if (chapter != null) {
      chapter.drawRules(canvas, settings);
    }
    for (PuzzleCard card : page.cards.cards()) {
      card.draw(canvas, settings);
    }
    TextStyle footer = TextStyle.quiet(9);
    float bottom = body.bottom() + 22;
    String title = canvas.typeface().clip(settings.title(), footer.size(), body.width() - 80);
    canvas.write(title, footer, body.left(), bottom);
    canvas.writeUpTo(settings.say("page", number), footer, body.right(), bottom);
  }

  private void addBookmarks(
      PDDocument document, List<Cover.ContentsLine> contents, int firstAnswerPage) {
    PDOutlineItem chapters =
        bookmark(document, settings.say(BookSection.PUZZLES.key()), FIRST_PUZZLE_PAGE);
    for (Cover.ContentsLine line : contents) {
      chapters.addLast(bookmark(document, Cells.printable(line.chapter().title()), line.page()));
    }
    PDDocumentOutline outline = new PDDocumentOutline();
    outline.addLast(bookmark(document, settings.say("rules"), 1));
    outline.addLast(chapters);
    outline.addLast(bookmark(document, settings.say(BookSection.ANSWERS.key()), firstAnswerPage));
    document.getDocumentCatalog().setDocumentOutline(outline);
  }

  private static PDOutlineItem bookmark(PDDocument document, String title, int page) {
    PDOutlineItem item = new PDOutlineItem();
    item.setTitle(title);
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
