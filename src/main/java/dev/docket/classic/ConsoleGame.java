package dev.docket.classic;

import dev.docket.classic.Console.EndOfInput;
import dev.docket.core.AbortException;
import dev.docket.core.Language;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.rules.Answer;
import dev.docket.lightsout.rules.ClassicTaps;
import dev.docket.lightsout.search.ClassicSolver;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Lights Out as the course MAC0121 of IME-USP set it: a dormitory of turtles, to be tapped to
 * sleep. Its words follow the assignment's, which mostly do without accents.
 */
public final class ConsoleGame {
  private static final String RULE = "-".repeat(60);
  private static final String MENU =
      """
      Digite 'd' para (d)esistir,
             'a' para receber (a)juda para encontrar uma solucao,
             'g' para (g)ravar o turtledorm atual, ou
             'lin col' para dar um tapinha na posicao [lin][col].\
      """;

  private final Console console;
  private final List<Position> taps = new ArrayList<>();
  private Grid board;

  private ConsoleGame(Console console, Grid board) {
    this.console = console;
    this.board = board;
  }

  /**
   * Plays one game, until it is won or given up, or the input ends.
   *
   * @param echo whether to print each line that is read, as a terminal would show it
   * @throws IOException if the output cannot be written
   */
  public static void play(InputStream in, OutputStream out, boolean echo) throws IOException {
    try {
      play(new Console(in, out, echo));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static void play(Console console) {
    console.say("Light Out\n" + RULE);
    try {
      new ConsoleGame(console, new Opening(console).chooseBoard()).run();
    } catch (EndOfInput e) {
      console.say("\nFim da entrada. Ate a proxima!");
    }
  }

  private void run() throws EndOfInput {
    console.say("Numero de turtles despertos = " + board.count() + ".");
    console.say("\nTurtledorm inicial\n" + BoardDrawing.of(board, '#'));
    if (board.count() > 0) {
      console.say("\nUm tapinha é definido por dois inteiros lin e col, onde");
      console.say("    " + limits() + "\n\n" + RULE);
    }
    while (board.count() > 0) {
      console.say(MENU);
      String command = console.ask(">>> ");
      switch (command.toLowerCase(Locale.ROOT)) {
        case "d" -> {
          giveUp();
          return;
        }
        case "a" -> help();
        case "g" -> new BoardFiles(console).save(board);
        default -> tap(Console.numbersIn(command));
      }
    }
    console.say("Parabens, voce colocou todos para dormir apos " + taps.size() + " tapinha(s)!");
    console.say("Todos ja estao dormindo. Nao faca barulho!");
  }

  private void tap(long[] at) {
    if (at.length != 2) {
      console.say("Opcao invalida.");
    } else if (at[0] < 1 || at[0] > board.rows() || at[1] < 1 || at[1] > board.columns()) {
      console.say("Posicao [" + at[0] + "][" + at[1] + "] fora do turtledorm: " + limits() + ".");
    } else {
      Position tap = new Position((int) at[0], (int) at[1]);
      taps.add(tap);
      board = ClassicTaps.apply(board, tap);
      console.say("\nTurtledorm apos " + taps.size() + " tapinhas.");
      console.say(BoardDrawing.of(board, '#'));
    }
  }

  private void help() {
    console.say("\nProcurando uma solucao...");
    try {
      if (ClassicSolver.solve(board) instanceof Answer.Solution found) {
        console.say(heading(found) + "\n" + BoardDrawing.of(found.taps().nonZero(), 'T'));
      } else {
        console.say("Este turtledorm nao tem solucao.");
      }
    } catch (AbortException e) {
      console.say("Nao consegui ajudar: " + e.reason().in(Language.PT_BR) + ".");
    }
  }

  private static String heading(Answer.Solution found) {
    return found.proven()
        ? "Uma solucao minima tem " + found.count() + " tapinha(s), um em cada T."
        : ("Achei uma solucao com " + found.count() + " tapinha(s), um em cada T. ")
            + ("Pode haver outra mais curta, com pelo menos " + found.lowerBound() + ".");
  }

  private void giveUp() {
    console.say(
        "\nVoce desistiu apos " + taps.size() + " tapinha(s)" + (taps.isEmpty() ? "." : ":"));
    for (Position tap : taps) {
      console.say("    " + tap.row() + " " + tap.column());
    }
    console.say("Melhor sorte na proxima vez!");
  }

  private String limits() {
    return "1 <= lin <= " + board.rows() + " e 1 <= col <= " + board.columns();
  }
}
