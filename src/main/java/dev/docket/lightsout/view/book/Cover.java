package dev.docket.lightsout.view.book;

import dev.docket.core.Message;
import dev.docket.grid.DigitGrid;
import dev.docket.grid.Position;
import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.rules.Rules;
import dev.docket.lightsout.rules.Size;
import java.io.IOException;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;

/** The first pages: the title, the rules with a worked example, and what is in the book. */
final class Cover {
  private static final TextStyle HEADING = TextStyle.bold(14);
  private static final TextStyle BODY = TextStyle.plain(11);
  private static final TextStyle NOTE = TextStyle.quiet(8.5f);
  private static final List<String> CLASSIC_RULES = List.of("rule-1", "rule-2", "rule-3", "rule-4");
  private static final List<String> VARIANT_RULES =
      List.of("variant-1", "variant-2", "variant-3", "rule-4");
  private static final int TITLE_LINES = 2;

  private static final List<Position> EXAMPLE = List.of(new Position(2, 2), new Position(3, 3));
  private static final int EXAMPLE_SIDE = 4;

  /** The room that the difficulties and the last sentences need. */
  private static final float BELOW_CHAPTERS = 90;

  /** A chapter, and the page on which it starts. */
  record ContentsLine(BookChapter chapter, int page) {}

  private final PageCanvas canvas;
  private final BookSettings settings;
  private final Box body;

  /** The baseline of the next line of text. */
  private float y;

  Cover(PageCanvas canvas, BookSettings settings) {
    this.canvas = canvas;
    this.settings = settings;
    this.body = settings.body();
  }

  /** Draws the pages; {@code notes} say what the book leaves out. */
  void draw(
      List<PrintedPuzzle> puzzles,
      List<ContentsLine> chapters,
      int firstAnswerPage,
      List<Message> notes)
      throws IOException {
    boolean classic = puzzles.stream().allMatch(each -> each.puzzle().isClassic());
    if (settings.hasTitlePage()) {
      new TitlePage(canvas, settings).draw(subtitle(puzzles));
      startPage();
    } else {
      drawTitle(puzzles);
    }
    if (!settings.isBound()) {
      float split = body.left() + 0.7f * body.width();
      drawBlank(settings.say("name"), body.left(), split - 16);
      drawBlank(settings.say("date"), split, body.right());
      y += 38;
    }
    drawRules(classic ? CLASSIC_RULES : VARIANT_RULES);
    Size size = new Size(EXAMPLE_SIDE, EXAMPLE_SIDE);
    Rules first = classic ? Rules.classic(size) : puzzles.get(0).rules();
    drawExample(new Rules(size, first.states(), first.neighbours(), first.wrap(), null), classic);
    if (classic && chapters.isEmpty()) {
      drawTip();
    }
    drawContents(puzzles, chapters, firstAnswerPage);
    // What was left out concerns a book's maker, and not those who buy it.
    if (!notes.isEmpty() && !settings.isBound()) {
      String all =
          notes.stream()
              .map(note -> note.in(settings.language()))
              .collect(Collectors.joining("; "));
      String text = settings.say("left-out", all);
      int lines = canvas.typeface().wrap(text, NOTE.size(), body.width()).size();
      float top = body.bottom() + 20 - (lines - 1) * NOTE.leading();
      makeRoom(body.bottom() - top);
      canvas.paragraph(text, NOTE, body.left(), body.width(), top);
    }
  }

  private void startPage() throws IOException {
    y = BookSettings.MARGIN + 12;
    if (settings.isBound()) {
      canvas.writeFooter();
    }
  }

  /** Goes on to a new page, unless this one has that much room below the next baseline. */
  private void makeRoom(float height) throws IOException {
    if (y + height > body.bottom()) {
      canvas.turnPage();
      startPage();
    }
  }

  private float heightOf(String text, float width) throws IOException {
    return canvas.typeface().wrap(text, BODY.size(), width).size() * BODY.leading();
  }

  private void drawTitle(List<PrintedPuzzle> puzzles) throws IOException {
    Typeface typeface = canvas.typeface();
    TextStyle style = TextStyle.bold(36);
    List<String> lines = typeface.wrap(settings.title(), style.size(), body.width());
    while (lines.size() > (style.size() > 26 ? 1 : TITLE_LINES) && style.size() > 16) {
      style = TextStyle.bold(style.size() - 2);
      lines = typeface.wrap(settings.title(), style.size(), body.width());
    }
    y = BookSettings.MARGIN + (lines.size() > 1 ? 14 : 36);
    for (int i = 0; i < Math.min(TITLE_LINES, lines.size()); i++) {
      String line =
          i + 1 < TITLE_LINES ? lines.get(i) : String.join(" ", lines.subList(i, lines.size()));
      canvas.writeCentred(typeface.clip(line, style.size(), body.width()), style, body.centre(), y);
      y += 30;
    }
    canvas.writeCentred(subtitle(puzzles), TextStyle.quiet(13), body.centre(), y);
    y += 40;
  }

  private String subtitle(List<PrintedPuzzle> puzzles) {
    List<String> sizes =
        puzzles.stream()
            .map(PrintedPuzzle::board)
            .map(b -> b.rows() + " × " + b.columns())
            .distinct()
            .toList();
    return switch (sizes.size()) {
      case 0 -> settings.say("no-puzzles");
      case 1 -> settings.say("one-size", (long) puzzles.size(), sizes.get(0));
      default -> settings.say("many-sizes", (long) puzzles.size(), sizes.size());
    };
  }

  private void drawBlank(String label, float left, float right) throws IOException {
    canvas.write(label, BODY, left, y);
    canvas.line(left + canvas.typeface().width(label, BODY.size()) + 6, y + 2, right, y + 2, 0.5f);
  }

  private void drawRules(List<String> codes) throws IOException {
    drawHeading("rules", 0);
    for (int i = 0; i < codes.size(); i++) {
      makeRoom(heightOf(settings.say(codes.get(i)), body.width() - 18));
      canvas.write(Integer.toString(i + 1), TextStyle.bold(BODY.size()), body.left(), y);
      y =
          canvas.paragraph(settings.say(codes.get(i)), BODY, body.left() + 18, body.width() - 18, y)
              + 4;
    }
    y += 16;
  }

  /** Shows a board, each tap in turn, and the answer as the back of the book would give it. */
  private void drawExample(Rules rules, boolean classic) throws IOException {
    String code = classic ? "example" : "variant-example";
    float side = Math.min(88, body.width() / 5.2f);
    drawHeading(code, side + 70);
    float bottom = y + side + 44;
    DigitGrid taps = rules.tapsOf(EXAMPLE);
    DigitGrid start = rules.play(rules.grid(cell -> 0), rules.grid(cell -> -taps.get(cell)));
    float step = (body.width() - side) / (EXAMPLE.size() + 1);
    for (int i = 0; i <= EXAMPLE.size() + 1; i++) {
      Box box = new Box(body.left() + i * step, y - 6, side, side);
      if (i > EXAMPLE.size()) {
        new PrintedBoard(start, rules.states(), box).drawAnswer(canvas, taps);
      } else {
        DigitGrid now = rules.play(start, rules.tapsOf(EXAMPLE.subList(0, i)));
        DigitGrid next = rules.tapsOf(EXAMPLE.subList(i, Math.min(i + 1, EXAMPLE.size())));
        new PrintedBoard(now, rules.states(), box).drawPuzzle(canvas, next);
      }
      if (i < EXAMPLE.size()) {
        canvas.writeCentred(
            "→", TextStyle.plain(side / 4), box.centre() + step / 2, box.top() + 0.57f * side);
      }
      float end =
          canvas.paragraph(
              settings.say((i == 1 ? code : "example") + "-" + (i + 1)),
              TextStyle.plain(9),
              box.left(),
              side,
              box.bottom() + 14);
      bottom = Math.max(bottom, end);
    }
    y = bottom + 18;
  }

  private void drawTip() throws IOException {
    drawHeading("tip", heightOf(settings.say("tip-text"), body.width()));
    y = canvas.paragraph(settings.say("tip-text"), BODY, body.left(), body.width(), y) + 18;
  }

  private void drawContents(
      List<PrintedPuzzle> puzzles, List<ContentsLine> chapters, int firstAnswerPage)
      throws IOException {
    if (puzzles.isEmpty()) {
      return;
    }
    drawHeading("contents", settings.isBound() ? (chapters.size() + 6) * BODY.leading() : 60);
    drawChapters(chapters);
    for (Difficulty difficulty : Difficulty.values()) {
      IntSummaryStatistics pars =
          puzzles.stream()
              .filter(p -> p.difficulty() == difficulty)
              .mapToInt(PrintedPuzzle::par)
              .summaryStatistics();
      if (pars.getCount() > 0) {
        makeRoom(0);
        new DifficultyBadge(difficulty).draw(canvas, settings.language(), BODY, body.left(), y);
        String code = pars.getMin() == pars.getMax() ? "level-one-par" : "level";
        String line =
            settings.say(code, pars.getCount(), (long) pars.getMin(), (long) pars.getMax());
        canvas.write(line, BODY, body.left() + 100, y);
        y += BODY.leading() + 2;
      }
    }
    long unproven = puzzles.stream().filter(puzzle -> puzzle.difficulty() == null).count();
    if (unproven > 0) {
      makeRoom(2 * BODY.leading());
      y = canvas.paragraph(settings.say("unproven", unproven), BODY, body.left(), body.width(), y);
    }
    makeRoom(0);
    canvas.write(settings.say("answers-from", firstAnswerPage), BODY, body.left(), y + 4);
  }

  /** Lists the chapters: in a handout, only as many as leave room for the rest of the page. */
  private void drawChapters(List<ContentsLine> chapters) throws IOException {
    int room = Math.max(1, (int) ((body.bottom() - BELOW_CHAPTERS - y) / BODY.leading()));
    int listed = settings.isBound() || chapters.size() <= room ? chapters.size() : room - 1;
    for (ContentsLine line : chapters.subList(0, listed)) {
      List<PrintedPuzzle> puzzles = line.chapter.puzzles();
      if (settings.isBound()) {
        float width = body.width() - 70;
        makeRoom(heightOf(line.chapter.title(), width));
        canvas.writeUpTo(settings.say("page", line.page), BODY, body.right(), y);
        y =
            canvas.paragraph(
                    line.chapter.title(), TextStyle.bold(BODY.size()), body.left(), width, y)
                + 3;
      } else {
        String title =
            canvas.typeface().clip(line.chapter.title(), BODY.size(), body.width() - 190);
        canvas.write(title, TextStyle.bold(BODY.size()), body.left(), y);
        String place = settings.say("chapter-place", (long) puzzles.size(), line.page);
        canvas.writeUpTo(place, BODY, body.right(), y);
        y += BODY.leading();
      }
    }
    if (listed < chapters.size()) {
      canvas.write(settings.say("more-chapters", chapters.size() - listed), BODY, body.left(), y);
      y += BODY.leading();
    }
    y += chapters.isEmpty() ? 0 : 8;
  }

  /** Draws a heading on a page that has room for the height that follows it. */
  private void drawHeading(String code, float following) throws IOException {
    makeRoom(21 + following);
    canvas.write(settings.say(code), HEADING, body.left(), y);
    y += 21;
  }
}
