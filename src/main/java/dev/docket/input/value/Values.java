package dev.docket.input.value;

/** Reads a cell of a table that has no file to search. */
public final class Values {
  private Values() {}

  public static Object numberOrText(String text, Conventions conventions) {
    return ValueReader.numberOrText(text, conventions.known().closed());
  }
}
