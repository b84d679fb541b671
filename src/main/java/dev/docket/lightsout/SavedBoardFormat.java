package dev.docket.lightsout;

import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.TextFormat;
import dev.docket.grid.DigitGrid;
import dev.docket.lightsout.rules.Size;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads the game's saved boards as cases. A file may hold several, one after another. */
final class SavedBoardFormat implements TextFormat {
  @Override
  public String name() {
    return "saved-board";
  }

  @Override
  public boolean recognises(List<String> firstLines) {
    List<String> lines = new ArrayList<>(firstLines);
    lines.removeIf(String::isBlank);
    Size size = lines.size() < 2 ? null : SavedBoardReader.sizeIn(lines.get(0));
    if (size == null) {
      return false;
    }
    // A line such as "1 1" may be the first row of a bare grid, so what follows must agree with it.
    boolean mayBeRow = SavedBoardReader.cellsIn(lines.get(0)) > 0;
    int cells = SavedBoardReader.cellsIn(lines.get(1));
    return mayBeRow ? cells == size.columns() : cells > 0;
  }

  @Override
  public void read(String file, BufferedReader text, Records out) throws IOException {
    SavedBoardReader reader = new SavedBoardReader(text);
    while (reader.hasMore()) {
      Case blank = Case.blank(LightsOutEvaluator.DECLARATION, new Origin(file, reader.line()), "");
      try {
        out.add(blank.with(PuzzleFields.BOARD, WrittenGrid.of(DigitGrid.of(reader.board()))));
      } catch (SavedBoard.Malformed fault) {
        Message why = LightsOutMessages.get("bad-saved-board", (int) fault.line(), fault.reason());
        out.reject(Rejection.of(blank, PuzzleFields.BOARD.name(), "", why));
      }
    }
  }
}
