package dev.docket.lightsout.view;

import dev.docket.core.Case;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import dev.docket.lightsout.BoardResult;
import dev.docket.lightsout.LevelName;
import dev.docket.lightsout.rules.Size;
import dev.docket.report.Words;
import dev.docket.report.html.Gallery;
import dev.docket.report.html.Html;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The boards, each with its solution, or its proof that there is none, behind a click. */
record BoardGallery(Words words) implements Gallery {
  private static final int LONGEST_SIDE = 128;

  @Override
  public String title() {
    return words.say("boards");
  }

  @Override
  public Html legend() {
    return Html.of("lightsout/legend", Map.of("words", words));
  }

  @Override
  public boolean draws(VerdictKind kind) {
    return true;
  }

  @Override
  public String chapter(Case subject) {
    return LevelName.of(subject).chapter();
  }

  /** Holds a year of daily puzzles. */
  @Override
  public int most() {
    return 400;
  }

  @Override
  public Supplier<Html> picture(Case subject, Verdict verdict) {
    BoardResult result = verdict.detail(BoardResult.class);
    Size size = result.puzzle().rules().size();
    LevelName name = LevelName.of(subject);
    Map<String, Object> where = Map.of("anchor", name.anchor(), "place", PackAudit.place(name));
    if (size.longestSide() > LONGEST_SIDE) {
      return () -> placed(where, Html.note(words.say("too-large", size.rows(), size.columns())));
    }
    BoardCard card =
        new BoardCard(result.puzzle(), result.answer(), result.solution() != null, result.proven());
    return () -> placed(where, Html.of("lightsout/board", Map.of("card", card, "words", words)));
  }

  private static Html placed(Map<String, Object> where, Html board) {
    return Html.join(List.of(board, Html.of("lightsout/place", where)));
  }
}
