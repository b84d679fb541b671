package dev.docket.classic;

import dev.docket.core.Move;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import dev.docket.pens.LayoutCheck;
import dev.docket.pens.Reserve;
import java.io.IOException;
import java.io.Writer;
import java.util.StringJoiner;

/** "Canguru", by Julio Fernando Lieira, from the first phase of Interfatecs 2014. */
final class Canguru {
  private static final int SIDE = 4;
  private static final Grid NONE_CLOSED = Grid.empty(SIDE, SIDE);

  private Canguru() {}

  static void run(ContestInput words, Writer out) throws BadInput, IOException {
    while (words.hasNext()) {
      long number = words.nextCount("o número do caso");
      Reserve reserve = Reserve.of(new MarkedGrid(readPens(words, number), NONE_CLOSED));
      out.write("Caso " + number + ": " + answer(LayoutCheck.of(reserve)) + "\n");
    }
  }

  private static Grid readPens(ContestInput words, long number) throws BadInput, IOException {
    String wanted = "um cercado do caso " + number + " (0 ou 1)";
    Grid.Builder animals = new Grid.Builder(SIDE, SIDE);
    for (int pen = 0; pen < SIDE * SIDE; pen++) {
      String word = words.next(wanted);
      if (word.equals("1")) {
        animals.set(pen / SIDE, pen % SIDE);
      } else if (!word.equals("0")) {
        throw words.unexpected(wanted, word);
      }
    }
    return animals.build();
  }

  private static String answer(LayoutCheck found) {
    if (!found.isPossible()) {
      return "IMPOSSIVEL";
    }
    StringJoiner moves = new StringJoiner(", ", "MOVER CANGURU ", "").setEmptyValue("CORRETO");
    for (Move move : found.plan()) {
      moves.add("DE " + move.from() + " PARA " + move.to());
    }
    return moves.toString();
  }
}
