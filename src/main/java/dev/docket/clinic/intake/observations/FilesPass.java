package dev.docket.clinic.intake.observations;

import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.input.FileListener;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.TitleLines;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One of an {@link ObservationSource}'s readings of the files. Between them, they tell the next
 * listener each thing once.
 */
abstract class FilesPass implements FileListener {
  final CaseSource.Listener next;
  private final Map<String, Optional<Message>> reasonsToSkip;

  /** The file or sheet that is being read. */
  String file = "";

  /** The readings share {@code reasonsToSkip}, so that they all pass over the same files. */
  FilesPass(CaseSource.Listener next, Map<String, Optional<Message>> reasonsToSkip) {
    this.next = next;
    this.reasonsToSkip = reasonsToSkip;
  }

  /** Tells whether this reading hands on the start, block, headers or end that has just come. */
  abstract boolean handsOn();

  @Override
  public final Optional<Message> reasonToSkip(String name, Supplier<String> sha256) {
    return next instanceof FileListener whole
        ? reasonsToSkip.computeIfAbsent(name, key -> whole.reasonToSkip(name, sha256))
        : Optional.empty();
  }

  @Override
  public final void startOf(String name, TitleLines titles, boolean roster) {
    file = name;
    if (handsOn() && next instanceof FileListener whole) {
      whole.startOf(name, titles, roster);
    }
  }

  @Override
  public final void headers(List<Header> headers) {
    if (handsOn() && next instanceof FileListener whole) {
      whole.headers(headers);
    }
  }

  @Override
  public final void endOf(SourceFile ended) {
    if (handsOn()) {
      next.endOf(ended);
    }
  }
}
