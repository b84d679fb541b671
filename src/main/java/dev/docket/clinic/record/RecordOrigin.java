package dev.docket.clinic.record;

/**
 * Where and when a record was read.
 *
 * @param fileRun the number of the run that first saw the source's content.
 */
public record RecordOrigin(Run run, int fileRun, Source source, long line) {}
