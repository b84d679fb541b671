package dev.docket.lightsout.view.book;

import dev.docket.core.Language;
import dev.docket.grid.Grid;
import dev.docket.lightsout.Difficulty;
import java.io.IOException;

/** A difficulty as one to three stars, followed by its name. */
record DifficultyBadge(Difficulty difficulty) {
  /** Where the name starts, in text sizes. */
  private static final float INDENT = 3.35f;

  float width(PageCanvas canvas, Language language, TextStyle style) throws IOException {
    return INDENT * style.size()
        + canvas.typeface().width(difficulty.label().in(language), style.size());
  }

  void draw(PageCanvas canvas, Language language, TextStyle style, float left, float baseline)
      throws IOException {
    int stars =
        switch (difficulty) {
          case EASY -> 0b001;
          case MEDIUM -> 0b011;
          case HARD -> 0b111;
        };
    float size = style.size();
    Box box = new Box(left, baseline - 0.88f * size, 3 * size, size);
    canvas.stamp(Symbols.Kind.STAR, new Grid.Builder(1, 3).word(0, 0, stars).build(), box);
    canvas.stamp(Symbols.Kind.EMPTY_STAR, new Grid.Builder(1, 3).word(0, 0, ~stars).build(), box);
    canvas.write(difficulty.label().in(language), style, left + INDENT * size, baseline);
  }
}
