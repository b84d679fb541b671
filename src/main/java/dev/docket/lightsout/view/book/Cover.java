package dev.docket.lightsout.view.book;

import dev.docket.core.Message;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.Difficulty;
import dev.docket.lightsout.Taps;
import java.io.IOException;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;

/** The first page: the title, the rules with a worked example, and what is in the book. */
final class Cover {
  private static final TextStyle HEADING = TextStyle.bold(14);
  private static final TextStyle BODY = TextStyle.plain(11);
  private static final TextStyle NOTE = TextStyle.quiet(8.5f);
  private static final int RULES = 4;
  private static final int TITLE_LINES = 2;

  private static final List<Position> EXAMPLE = List.of(new Position(2, 2), new Position(3, 3));
  private static final int EXAMPLE_SIDE = 4;
  private static final float EXAMPLE_WIDTH = 88;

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

  /** Draws the page; {@code notes} say what the book leaves out. */
  void draw(List<PrintedPuzzle> puzzles, int firstAnswerPage, List<Message> notes)
      throws IOException {
    drawTitle(puzzles);
    drawRules();
    drawExample();
    drawTip();
    drawContents(puzzles, firstAnswerPage);
    if (!notes.isEmpty()) {
      String all =
          notes.stream()
              .map(note -> note.in(settings.language()))
              .collect(Collectors.joining("; "));
      String text = settings.say("left-out", all);
      int lines = canvas.typeface().wrap(text, NOTE.size(), body.width()).size();
      float top = body.bottom() + 20 - (lines - 1) * NOTE.leading();
      canvas.paragraph(text, NOTE, body.left(), body.width(), top);
    }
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
    float split = body.left() + 0.7f * body.width();
    drawBlank(settings.say("name"), body.left(), split - 16);
    drawBlank(settings.say("date"), split, body.right());
    y += 38;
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

  private void drawRules() throws IOException {
    drawHeading("rules");
    for (int rule = 1; rule <= RULES; rule++) {
      canvas.write(Integer.toString(rule), TextStyle.bold(BODY.size()), body.left(), y);
      y =
          canvas.paragraph(
                  settings.say("rule-" + rule), BODY, body.left() + 18, body.width() - 18, y)
              + 4;
    }
    y += 16;
  }

  /** Shows a board, each tap in turn, and the answer as the back of the book would give it. */
  private void drawExample() throws IOException {
    drawHeading("example");
    Grid start = Taps.apply(Grid.empty(EXAMPLE_SIDE, EXAMPLE_SIDE), EXAMPLE);
    float step = (body.width() - EXAMPLE_WIDTH) / (EXAMPLE.size() + 1);
    for (int i = 0; i <= EXAMPLE.size() + 1; i++) {
      Box box = new Box(body.left() + i * step, y - 6, EXAMPLE_WIDTH, EXAMPLE_WIDTH);
      if (i > EXAMPLE.size()) {
        new PrintedBoard(start, box).drawAnswer(canvas, Taps.asGrid(start, EXAMPLE));
      } else {
        Grid next = Taps.asGrid(start, EXAMPLE.subList(i, Math.min(i + 1, EXAMPLE.size())));
        new PrintedBoard(Taps.apply(start, EXAMPLE.subList(0, i)), box).drawPuzzle(canvas, next);
      }
      if (i < EXAMPLE.size()) {
        canvas.writeCentred("→", TextStyle.plain(22), box.centre() + step / 2, box.top() + 50);
      }
      canvas.paragraph(
          settings.say("example-" + (i + 1)),
          TextStyle.plain(9),
          box.left(),
          EXAMPLE_WIDTH + 4,
          box.bottom() + 14);
    }
    y += EXAMPLE_WIDTH + 62;
  }

  private void drawTip() throws IOException {
    drawHeading("tip");
    y = canvas.paragraph(settings.say("tip-text"), BODY, body.left(), body.width(), y) + 18;
  }

  private void drawContents(List<PrintedPuzzle> puzzles, int firstAnswerPage) throws IOException {
    if (puzzles.isEmpty()) {
      return;
    }
    drawHeading("contents");
    for (Difficulty difficulty : Difficulty.values()) {
      IntSummaryStatistics pars =
          puzzles.stream()
              .filter(p -> p.difficulty() == difficulty)
              .mapToInt(PrintedPuzzle::par)
              .summaryStatistics();
      if (pars.getCount() > 0) {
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
      y = canvas.paragraph(settings.say("unproven", unproven), BODY, body.left(), body.width(), y);
    }
    canvas.write(settings.say("answers-from", firstAnswerPage), BODY, body.left(), y + 4);
  }

  private void drawHeading(String code) throws IOException {
    canvas.write(settings.say(code), HEADING, body.left(), y);
    y += 21;
  }
}
