package dev.docket.core;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What was learnt of one file, or one sheet of a workbook.
 *
 * @param name as in {@link Origin#file()}
 * @param remarks why it was not read whole, or else what deserves a look; without the file's name
 * @param size its size in bytes; 0 for a source that is not a file
 * @param sha256 the digest of its bytes, in hex; empty if they were not read
 * @param detected what was detected, in order, such as {@code encoding} and {@code header_line}
 * @param columns for each field that the file feeds, the headers that feed it, best first
 * @param group the {@code groupBy} value whose own reports may show it; empty if that is not known
 */
public record SourceFile(
    String name,
    Status status,
    List<Message> remarks,
    long size,
    String sha256,
    Map<String, Object> detected,
    Map<String, List<String>> columns,
    List<Question> questions,
    String group) {

  /** Makes one that raises no question. */
  public SourceFile(
      String name,
      Status status,
      List<Message> remarks,
      long size,
      String sha256,
      Map<String, Object> detected,
      Map<String, List<String>> columns) {
    this(name, status, remarks, size, sha256, detected, columns, List.of(), "");
  }

  /** Returns this file as one of a group. */
  public SourceFile in(String other) {
    return new SourceFile(name, status, remarks, size, sha256, detected, columns, questions, other);
  }

  /** How the reading went. */
  public enum Status {
    READ,
    /** Not a case file, so passed over. */
    SKIPPED,
    /** It broke off, or changed while it was read; the records that were read count. */
    INCOMPLETE,
    /** It looks like a case file, but nothing in it could be read. */
    REFUSED,
    /** It can be read two ways, and waits for the job to answer its questions. */
    UNANSWERED;

    /** Tells whether records may have been missed, which makes the exit status 1. */
    public boolean isFault() {
      return this != READ && this != SKIPPED;
    }

    /** Returns its name in {@code summary.json}. */
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
