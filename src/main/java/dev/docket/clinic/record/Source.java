package dev.docket.clinic.record;

/**
 * A file, or a sheet of a workbook, with one content. A file that is edited becomes another source
 * of the same name.
 */
public record Source(int number, String name) {
  /** The source of a record from a history of version 1, which kept no names. */
  public static final Source UNKNOWN = new Source(0, "");

  public boolean isKnown() {
    return !name.isEmpty();
  }

  /** Tells whether both are versions of one file. */
  public boolean hasNameOf(Source other) {
    return isKnown() && name.equals(other.name);
  }
}
