package dev.docket.clinic.intake;

import dev.docket.core.Block;
import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.input.FileListener;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.FragmentBlock;
import dev.docket.input.shape.TitleLines;
import java.util.List;
import java.util.Optional;

/** Hands blocks and files on, and counts them, until it meets the first block of observations. */
final class StraightOn implements FileListener {
  /** Ends the reading at that block. */
  static final class ObservationsMet extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  final CaseSource.Listener next;
  int blocks;
  int files;

  StraightOn(CaseSource.Listener next) {
    this.next = next;
  }

  @Override
  public Optional<Message> reasonToRefuse(TitleLines titles) {
    return RosterTitle.refusal(titles);
  }

  @Override
  public void block(Block block) {
    if (block instanceof FragmentBlock) {
      throw new ObservationsMet();
    }
    blocks++;
    next.block(new HistoryHint(block));
  }

  @Override
  public void headers(List<Header> headers) {
    if (next instanceof FileListener curious) {
      curious.headers(headers);
    }
  }

  @Override
  public void endOf(SourceFile file) {
    files++;
    next.endOf(file);
  }

  @Override
  public void progress(long done, long total) {
    next.progress(done, total);
  }
}
