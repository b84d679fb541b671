package dev.docket.lightsout;

import dev.docket.core.Message;
import dev.docket.grid.DigitGrid;
import dev.docket.grid.Grid;
import java.io.IOException;
import java.io.Reader;

/** The game's file format: a line {@code nLin nCol}, then the rows of 0s and 1s, spaced. */
public final class SavedBoard {
  private SavedBoard() {}

  /** Returns the text of a board's file. */
  public static String write(Grid board) {
    String rows = String.join("\n", TextDrawing.draw(DigitGrid.of(board), "01"));
    return board.rows() + " " + board.columns() + "\n" + rows + "\n";
  }

  /** Reads a file that holds one board. */
  public static Grid read(Reader text) throws IOException, Malformed {
    SavedBoardReader reader = new SavedBoardReader(text);
    if (!reader.hasMore()) {
      throw new Malformed(1, LightsOutMessages.get("saved-empty"));
    }
    Grid board = reader.board();
    if (reader.hasMore()) {
      throw new Malformed(reader.line(), LightsOutMessages.get("saved-second-board"));
    }
    return board;
  }

  /** Says where and why a text is not a saved board. */
  public static final class Malformed extends Exception {
    private static final long serialVersionUID = 1;

    private final long line;
    private final transient Message reason;

    Malformed(long line, Message reason) {
      this.line = line;
      this.reason = reason;
    }

    /** Returns the line at fault, counted from 1. */
    public long line() {
      return line;
    }

    /** Returns what is wrong, without the line number. */
    public Message reason() {
      return reason;
    }

    @Override
    public String getMessage() {
      return line + ": " + reason;
    }
  }
}
