package dev.docket.lightsout.view.book;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** One page's puzzles, each in its own slot. */
record CardPage(List<PuzzleCard> cards) {
  /** Cells smaller than this, in points, are printed only where a board has the page to itself. */
  private static final float LEGIBLE_CELL = 5;

  /** Deals puzzles onto pages, in order. A page takes fewer than usual if its boards are large. */
  static List<CardPage> deal(
      List<PrintedPuzzle> puzzles, BookSection section, BookSettings settings, Box body) {
    OptionalInt asked = section.showsAnswers() ? OptionalInt.empty() : settings.perPage();
    float smallest = asked.isPresent() ? LEGIBLE_CELL : section.comfortableCell();
    int usual = section.perPage(settings.paper());
    if (!section.showsAnswers()) {
      usual = Math.min(usual, puzzles.size()); // A short chapter's boards grow to fill its page.
    }
    List<CardPage> pages = new ArrayList<>();
    int next = 0;
    while (next < puzzles.size()) {
      List<PrintedPuzzle> rest = puzzles.subList(next, puzzles.size());
      int slots = asked.orElse(usual);
      CardPage page = arrange(rest, section, slots, body);
      while (slots > 1 && page.smallestCell() < smallest) {
        page = arrange(rest, section, --slots, body);
      }
      pages.add(page);
      next += page.cards.size();
    }
    return pages;
  }

  /** Lays out the first puzzles in whichever number of columns gives them the largest cells. */
  private static CardPage arrange(
      List<PrintedPuzzle> puzzles, BookSection section, int slots, Box body) {
    CardPage best = arrange(puzzles, section, slots, 1, body);
    for (int across = 2; across <= slots; across++) {
      CardPage other = arrange(puzzles, section, slots, across, body);
      best = other.smallestCell() > best.smallestCell() ? other : best;
    }
    return best;
  }

  private static CardPage arrange(
      List<PrintedPuzzle> puzzles, BookSection section, int slots, int across, Box body) {
    int down = (slots + across - 1) / across;
    float gap = Math.min(28, body.width() / across / 6);
    float width = (body.width() + gap) / across - gap;
    float height = (body.height() + gap / 2) / down - gap / 2;
    List<PuzzleCard> cards = new ArrayList<>();
    for (int i = 0; i < Math.min(slots, puzzles.size()); i++) {
      int row = i / across;
      float left = body.left() + (i % across) * (width + gap);
      float top = body.top() + row * (height + gap / 2);
      cards.add(new PuzzleCard(puzzles.get(i), section, new Box(left, top, width, height)));
    }
    return new CardPage(cards);
  }

  private float smallestCell() {
    float smallest = Float.MAX_VALUE;
    for (PuzzleCard card : cards) {
      smallest = Math.min(smallest, card.cell());
    }
    return smallest;
  }
}
