package dev.docket.input;

import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.TitleLines;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A listener to a {@link FileSource} that wants to hear more of each file. */
public interface FileListener extends CaseSource.Listener {
  /**
   * Returns why a file need not be read. If there is a reason, the file is reported as skipped.
   *
   * @param sha256 gives the digest of the file's bytes, at the cost of reading them once more
   */
  default Optional<Message> reasonToSkip(String file, Supplier<String> sha256) {
    return Optional.empty();
  }

  /** Takes the names of all of a workbook's sheets, as origins give them, before it is read. */
  default void sheets(List<String> names) {}

  /** Returns why a table is refused for the lines above its header, whatever its columns are. */
  default Optional<Message> reasonToRefuse(TitleLines titles) {
    return Optional.empty();
  }

  /**
   * Starts a file or a sheet, before its first block. It is not called for one that is refused.
   *
   * @param file its name, as in each record's origin
   * @param roster whether the job lists the file among its rosters
   */
  default void startOf(String file, TitleLines titles, boolean roster) {}

  /** Takes the headers that a file or a sheet was read by, just before its end. */
  default void headers(List<Header> headers) {}
}
