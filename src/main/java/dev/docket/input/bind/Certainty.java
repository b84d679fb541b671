package dev.docket.input.bind;

/** How sure it is that a column holds a field, from most to least. */
public enum Certainty {
  /** The job's {@code columns} says so. */
  MAPPED,
  /** The header is one of the field's names or aliases. */
  EXACT,
  /** The header has the words of one, once short forms, filler and a group's name are set aside. */
  LOOSE
}
