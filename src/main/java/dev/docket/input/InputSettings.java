package dev.docket.input;

import dev.docket.core.Carried;
import dev.docket.input.format.Overrides;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a job says about its input.
 *
 * @param base the folder that relative inputs start from
 * @param inputs files, folders, globs, or {@code -} for standard input
 * @param evaluator the evaluator of the records that name none
 * @param columns for each field, the files' own headers for it, best first
 * @param overrides what the job says in place of detection, by the keys in {@link #OVERRIDES}
 * @param ignored the job's own files and folders, which are passed over inside an input folder
 * @param readsRuns whether a run folder stands for its verdicts of the {@code evaluator}
 * @param digests whether to work out each file's SHA-256, which only a run folder records
 */
public record InputSettings(
    Path base,
    List<String> inputs,
    Optional<String> evaluator,
    Map<String, List<String>> columns,
    Carried carried,
    Map<String, String> overrides,
    List<Path> ignored,
    boolean readsRuns,
    boolean digests,
    InputStream stdin) {

  /** The job keys that override detection. */
  public static final List<String> OVERRIDES = Overrides.KEYS;
}
