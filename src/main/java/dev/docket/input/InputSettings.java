package dev.docket.input;

import dev.docket.core.Carried;
import dev.docket.input.files.FilePatterns;
import dev.docket.input.files.InputFiles;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOSupplier;

/**
 * What a job says about its input.
 *
 * @param base the folder that relative inputs start from
 * @param inputs files, folders, globs, or {@code -} for standard input
 * @param evaluator the evaluator of the records that name none
 * @param columns for each field, the files' own headers for it, best first
 * @param overrides what the job says in place of detection
 * @param ignored the job's own files and folders, which are passed over inside an input folder
 * @param readsRuns whether a run folder stands for its verdicts of the {@code evaluator}
 * @param digests whether to work out each file's SHA-256
 * @param missing for each field, the files' own codes for an unknown value
 * @param timeZone the zone in which an instant falls on a day
 * @param where the conditions that a row must meet, by column
 * @param rosters the files that list everyone in a team's care
 * @param teams the folder that holds the teams' folders, whose files are inputs too
 * @param edited finds the worksheets that were filled in inside the job's run folders
 */
public record InputSettings(
    Path base,
    List<String> inputs,
    Optional<String> evaluator,
    Map<String, List<String>> columns,
    Carried carried,
    Overrides overrides,
    List<Path> ignored,
    boolean readsRuns,
    boolean digests,
    InputStream stdin,
    Map<String, List<String>> missing,
    Optional<ZoneId> timeZone,
    Map<String, List<String>> where,
    FilePatterns rosters,
    Optional<Path> teams,
    IOSupplier<List<Path>> edited) {

  /**
   * Returns a digest of all that bears on which records a file gives: these settings, and docket's
   * version.
   */
  public String fingerprint(String version) {
    List<Object> parts =
        List.of(
            version,
            evaluator,
            new TreeMap<>(columns),
            List.of(carried.keep(), carried.groupBy(), carried.key()),
            overrides,
            new TreeMap<>(missing),
            timeZone,
            new TreeMap<>(where),
            rosters.patterns());
    return DigestUtils.sha256Hex(parts.toString());
  }

  InputFiles.Search search() {
    return new InputFiles.Search(
        base, inputs, ignored, readsRuns ? evaluator : Optional.empty(), stdin, teams, edited);
  }
}
