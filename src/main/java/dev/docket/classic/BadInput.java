package dev.docket.classic;

/** A fault in a contest program's input, which ends the program. */
final class BadInput extends Exception {
  private static final long serialVersionUID = 1;

  BadInput(long line, String problem) {
    super("linha " + line + ": " + Console.harmless(problem));
  }
}
