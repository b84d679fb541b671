package dev.docket.clinic.record;

/**
 * Where and when a record was read.
 *
 * @param fileRun the number of the run that first saw the source's content. It lets a correction
 *     outrank an old export that still lies in the folder.
 */
public record RecordOrigin(Run run, int fileRun, Source source, long line) {
  /** Orders readings by their run, and within a run by how new their file is. */
  public int compareRank(RecordOrigin other) {
    int byRun = Integer.compare(run.number(), other.run.number());
    return byRun != 0 ? byRun : Integer.compare(fileRun, other.fileRun);
  }
}
