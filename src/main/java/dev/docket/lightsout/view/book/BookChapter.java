package dev.docket.lightsout.view.book;

import static dev.docket.messages.Bundles.BOOK;

import dev.docket.core.Message;
import dev.docket.grid.Grid;
import dev.docket.lightsout.RuleWords;
import dev.docket.lightsout.rules.Puzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Consecutive puzzles that have the same chapter title and the same kind of tap. They start a new
 * page, and each of their pages states their rules.
 */
record BookChapter(List<PrintedPuzzle> puzzles) {
  private static final TextStyle RULES = TextStyle.plain(9.5f);
  private static final float DIAGRAM = 45;

  /** How {@code line} is shown, as it has no mask. */
  private static final Grid LINE = Grid.parse("00100/00100/11111/00100/00100");

  static List<BookChapter> divide(List<PrintedPuzzle> puzzles) {
    List<BookChapter> chapters = new ArrayList<>();
    for (int start = 0, end = 1; end <= puzzles.size(); end++) {
      if (end == puzzles.size() || !belongTogether(puzzles.get(start), puzzles.get(end))) {
        chapters.add(new BookChapter(puzzles.subList(start, end)));
        start = end;
      }
    }
    return chapters;
  }

  private static boolean belongTogether(PrintedPuzzle one, PrintedPuzzle other) {
    return one.chapter().equals(other.chapter())
        && one.rules().states() == other.rules().states()
        && one.rules().wrap() == other.rules().wrap()
        && Objects.equals(one.rules().neighbours().mask(), other.rules().neighbours().mask());
  }

  /** Returns the title; empty if the puzzles name no chapter. */
  String title() {
    return puzzles.get(0).chapter();
  }

  /** Tells whether the cover's rules of the classic game say all there is to say of it. */
  boolean isPlain() {
    return title().isEmpty() && puzzles.stream().allMatch(each -> each.puzzle().isClassic());
  }

  /** Returns the height that {@link #drawRules} takes. */
  float rulesHeight(Typeface typeface, BookSettings settings) throws IOException {
    int lines = typeface.wrap(rules(settings), RULES.size(), textWidth(settings)).size();
    return Math.max(DIAGRAM, lines * RULES.leading()) + 8;
  }

  /** States the rules at the top of a page's body, beside a diagram of what one tap reaches. */
  void drawRules(PageCanvas canvas, BookSettings settings) throws IOException {
    Box body = settings.body();
    float top = body.top() - 12;
    canvas.paragraph(rules(settings), RULES, body.left(), textWidth(settings), top + RULES.size());
    Grid mask = Objects.requireNonNullElse(puzzles.get(0).rules().neighbours().mask(), LINE);
    float cell = DIAGRAM / Math.max(3, Math.max(mask.rows(), mask.columns()));
    Box box =
        new Box(
            body.right() - cell * mask.columns(), top, cell * mask.columns(), cell * mask.rows());
    PrintedBoard.drawMask(canvas, mask, box);
  }

  private static float textWidth(BookSettings settings) {
    return settings.body().width() - DIAGRAM - 16;
  }

  private String rules(BookSettings settings) {
    List<Puzzle> all = puzzles.stream().map(PrintedPuzzle::puzzle).toList();
    List<Message> sentences = new ArrayList<>(RuleWords.ofTap(all.get(0).rules()));
    if (all.stream().anyMatch(puzzle -> puzzle.rules().holes() != null)) {
      sentences.add(BOOK.get("rule-holes"));
    }
    long targets = all.stream().filter(puzzle -> puzzle.target() != null).count();
    sentences.add(
        targets == 0
            ? RuleWords.aim(all.get(0))
            : BOOK.get(targets == all.size() ? "rule-targets" : "rule-some-targets"));
    return sentences.stream()
        .map(each -> each.in(settings.language()))
        .collect(Collectors.joining(" "));
  }
}
