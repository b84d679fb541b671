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
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.jspecify.annotations.Nullable;

/**
 * The whole book: a cover, the puzzles, and the answers. It holds no date and nothing random, so
 * the same puzzles always give the same bytes.
 */
final class Book {
  /** A page of puzzles or answers. It has a chapter if it must state that chapter's rules. */
  private record PlannedPage(BookSection section, @Nullable BookChapter chapter, CardPage cards) {}

  private final BookSettings settings;
  private final List<PrintedPuzzle> puzzles;
  private final List<Message> notes;
  private final List<Cover.ContentsLine> contents = new ArrayList<>();

  /** The pages that follow the cover, by number. A number that is missing is a blank page. */
  private final NavigableMap<Integer, PlannedPage> pages = new TreeMap<>();

  private final int firstAnswerPage;
  private int lastPage;

  /** Lays a book out; {@code notes} say what it leaves out. */
  static Book plan(BookSettings settings, List<PrintedPuzzle> puzzles, List<Message> notes)
      throws IOException {
    Book book = new Book(settings, puzzles, notes);
    // A thicker book needs a wider margin, which may in turn make it thicker.
    BookSettings needed = settings.withThickness(book.pageCount());
    return needed.body().width() < settings.body().width() ? plan(needed, puzzles, notes) : book;
  }

  private Book(BookSettings settings, List<PrintedPuzzle> puzzles, List<Message> notes)
      throws IOException {
    this.settings = settings;
    this.puzzles = puzzles;
    this.notes = notes;
    List<BookChapter> chapters = BookChapter.divide(puzzles);
    try (PDDocument draft = new PDDocument();
        PageCanvas canvas = new PageCanvas(draft, settings)) {
      // A draft of the cover shows how many pages it takes.
      List<Cover.ContentsLine> unnumbered =
          chapters.stream()
              .filter(chapter -> !chapter.title().isEmpty())
              .map(chapter -> new Cover.ContentsLine(chapter, 0))
              .toList();
      new Cover(canvas, settings).draw(puzzles, unnumbered, 0, notes);
      lastPage = canvas.pageNumber();
      planPuzzles(chapters, canvas.typeface());
    }
    lastPage = pageCount();
    firstAnswerPage = lastPage + 1;
    for (CardPage cards : CardPage.deal(puzzles, BookSection.ANSWERS, settings, settings.body())) {
      pages.put(++lastPage, new PlannedPage(BookSection.ANSWERS, null, cards));
    }
  }

  private void planPuzzles(List<BookChapter> chapters, Typeface typeface) throws IOException {
    boolean plain = chapters.stream().allMatch(BookChapter::isPlain);
    String previous = null;
    for (BookChapter chapter : chapters) {
      if (!chapter.title().equals(previous)) {
        lastPage = pageCount();
      }
      previous = chapter.title();
      if (!chapter.title().isEmpty()) {
        contents.add(new Cover.ContentsLine(chapter, lastPage + 1));
      }
      Box body = settings.body().below(plain ? 0 : chapter.rulesHeight(typeface, settings));
      for (CardPage cards : CardPage.deal(chapter.puzzles(), BookSection.PUZZLES, settings, body)) {
        pages.put(++lastPage, new PlannedPage(BookSection.PUZZLES, plain ? null : chapter, cards));
      }
    }
  }

  /** Counts the pages so far. A bound book fills its last leaf, so the next is on the right. */
  int pageCount() {
    return settings.isBound() ? lastPage + lastPage % 2 : lastPage;
  }

  void print(Path file) throws IOException {
    try (PDDocument document = new PDDocument();
        OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      try (PageCanvas canvas = new PageCanvas(document, settings)) {
        new Cover(canvas, settings).draw(puzzles, contents, firstAnswerPage, notes);
        while (canvas.pageNumber() < pageCount()) {
          canvas.turnPage();
          PlannedPage page = pages.get(canvas.pageNumber());
          if (page != null) {
            draw(canvas, page);
          }
        }
      }
      if (!puzzles.isEmpty()) {
        addBookmarks(document);
      }
      identify(document);
      document.save(out);
    }
  }

  private void draw(PageCanvas canvas, PlannedPage page) throws IOException {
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
    float size =
        Math.max(11, 16 * Math.min(1, (body.width() - 1) / canvas.typeface().width(heading, 16)));
    canvas.write(
        canvas.typeface().clip(heading, size, body.width()),
        TextStyle.bold(size),
        body.left(),
        top);
    // A long title takes the hint's place.
    if (canvas.typeface().width(heading, 16) + canvas.typeface().width(hint, hintStyle.size()) + 12
        < body.width()) {
      canvas.writeUpTo(hint, hintStyle, body.right(), top);
    } else if (chapter == null) {
      canvas.write(hint, TextStyle.quiet(8), body.left(), top + 21);
    }
    canvas.line(body.left(), top + 9, body.right(), top + 9, 0.8f);
    if (chapter != null) {
      chapter.drawRules(canvas, settings);
    }
    for (PuzzleCard card : page.cards.cards()) {
      card.draw(canvas, settings);
    }
    canvas.writeFooter();
  }

  private void addBookmarks(PDDocument document) {
    PDOutlineItem chapters =
        bookmark(document, settings.say(BookSection.PUZZLES.key()), pages.firstKey());
    for (Cover.ContentsLine line : contents) {
      chapters.addLast(bookmark(document, Cells.printable(line.chapter().title()), line.page()));
    }
    PDDocumentOutline outline = new PDDocumentOutline();
    outline.addLast(bookmark(document, settings.say("rules"), settings.hasTitlePage() ? 3 : 1));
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
    if (!settings.author().isEmpty()) {
      document.getDocumentInformation().setAuthor(Cells.printable(settings.author()));
    }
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
