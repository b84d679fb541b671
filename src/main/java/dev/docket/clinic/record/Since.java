package dev.docket.clinic.record;

/**
 * When a value arrived for a patient.
 *
 * @param fileRun docket 1 kept no arrivals. A value that it stored has the rank that it had there:
 *     the last run to read it, and then the first run to read its file.
 */
public record Since(int run, int fileRun) implements Comparable<Since> {
  public static Since of(Run run) {
    return new Since(run.number(), Integer.MAX_VALUE);
  }

  /** Reads what {@link #toString} wrote. */
  public static Since parse(String text) {
    String[] parts = text.split("/", -1);
    return new Since(
        Integer.parseInt(parts[0]),
        parts.length > 1 ? Integer.parseInt(parts[1]) : Integer.MAX_VALUE);
  }

  boolean isMigrated() {
    return fileRun <= run;
  }

  /** Tells whether the value was there by the run of this number. */
  public boolean isBy(int number) {
    return Math.min(run, fileRun) <= number;
  }

  @Override
  public int compareTo(Since other) {
    return run != other.run
        ? Integer.compare(run, other.run)
        : Integer.compare(fileRun, other.fileRun);
  }

  @Override
  public String toString() {
    return isMigrated() ? run + "/" + fileRun : Integer.toString(run);
  }
}
