package dev.docket.classic;

import dev.docket.classic.Console.EndOfInput;
import dev.docket.grid.Grid;
import dev.docket.grid.Position;
import dev.docket.lightsout.rules.ClassicTaps;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The start of a game: the player has a board drawn, or loads one. */
record Opening(Console console) {
  static final int LONGEST_SIDE = 128;

  /** C takes a seed as signed or unsigned 32 bits. */
  private static final long LARGEST_SEED = 0xffff_ffffL;

  Grid chooseBoard() throws EndOfInput {
    while (true) {
      console.say("Digite 's' para (s)ortear ou\n       'l' para (l)er um turtledorm de arquivo.");
      String choice = console.ask(">>> ");
      if (choice.equalsIgnoreCase("s")) {
        return draw();
      } else if (!choice.equalsIgnoreCase("l")) {
        console.say("Opcao invalida.");
        continue;
      }
      Optional<Grid> loaded = new BoardFiles(console).load();
      if (loaded.isPresent()) {
        console.say("");
        return loaded.get();
      }
    }
  }

  private Grid draw() throws EndOfInput {
    Grid dark =
        console.insist(
            "Digite a dimensao do turtledorm (nLin nCol): ",
            Opening::darkBoard,
            "Dimensao invalida: digite dois inteiros de 1 a " + LONGEST_SIDE + ", como 5 5.");
    int seed =
        console.insist(
            "Digite um inteiro para o gerador de numeros aleatorio (semente): ",
            Opening::seed,
            "Semente invalida: digite um inteiro de "
                + Integer.MIN_VALUE
                + " a "
                + LARGEST_SEED
                + ".");
    Level level =
        console.insist(
            "Digite o nivel de dificuldade [f/m/d]: ",
            Level::ofKey,
            "Nivel invalido: digite 'f' (facil), 'm' (medio) ou 'd' (dificil).");
    List<Position> taps = level.drawTaps(dark.rows(), dark.columns(), seed);
    console.say("\nNumero de tapinhas sorteado = " + taps.size() + ".");
    return ClassicTaps.apply(dark, taps);
  }

  private static Optional<Grid> darkBoard(String answer) {
    long[] sides = Console.numbersIn(answer);
    return sides.length == 2 && Arrays.stream(sides).allMatch(n -> n >= 1 && n <= LONGEST_SIDE)
        ? Optional.of(Grid.empty((int) sides[0], (int) sides[1]))
        : Optional.empty();
  }

  private static Optional<Integer> seed(String answer) {
    long[] numbers = Console.numbersIn(answer);
    return numbers.length == 1 && numbers[0] >= Integer.MIN_VALUE && numbers[0] <= LARGEST_SEED
        ? Optional.of((int) numbers[0])
        : Optional.empty();
  }
}
