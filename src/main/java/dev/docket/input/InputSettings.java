package dev.docket.input;

import dev.docket.core.Carried;
import dev.docket.input.files.FilePatterns;
import dev.docket.input.files.InputFiles;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * What a job says about its input.
 *
 * @param search where its files are
 * @param evaluator the evaluator of the records that name none
 * @param columns for each field, the files' own headers for it, best first
 * @param overrides what the job says in place of detection
 * @param digests whether to work out each file's SHA-256
 * @param missing for each field, the files' own codes for an unknown value
 * @param timeZone the zone in which an instant falls on a day
 * @param where the conditions that a row must meet, by column
 * @param rosters the files that list everyone in a team's care
 */
public record InputSettings(
    InputFiles.Search search,
    Optional<String> evaluator,
    Map<String, List<String>> columns,
    Carried carried,
    Overrides overrides,
    boolean digests,
    Map<String, List<String>> missing,
    Optional<ZoneId> timeZone,
    Map<String, List<String>> where,
    FilePatterns rosters) {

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
}
