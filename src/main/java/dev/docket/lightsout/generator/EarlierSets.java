package dev.docket.lightsout.generator;

import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.SetupException;
import dev.docket.core.SourceFile;
import dev.docket.grid.Grid;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.lightsout.Size;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The puzzles that a new set must not repeat. */
final class EarlierSets {
  private final Size size;
  private final Symmetries symmetries;
  private final Set<Long> keys = new HashSet<>();
  private long boards;
  private @Nullable Rejection firstRejection;
  private @Nullable SourceFile firstSkipped;

  EarlierSets(Size size) {
    this.size = size;
    this.symmetries = new Symmetries(size);
  }

  /** Returns the {@linkplain Symmetries#key keys} of those that have the new set's size. */
  Set<Long> keys() {
    return keys;
  }

  /** Returns how many boards were read, of any size and with repeats. */
  long boards() {
    return boards;
  }

  /**
   * Reads them.
   *
   * @throws SetupException if any may have been missed, as the new set might then repeat it
   */
  void read(CaseSource source) throws IOException {
    Reading reading = new Reading();
    source.read(reading);
    if (boards == 0 && firstSkipped != null) {
      throw unread(firstSkipped);
    }
  }

  private static SetupException unread(SourceFile file) {
    return GeneratorMessages.refusal("exclude-unread", file.name(), file.remarks());
  }

  private final class Reading implements CaseSource.Listener, Records {
    @Override
    public void block(Block block) {
      block.parse(this);
    }

    @Override
    public void endOf(SourceFile file) {
      if (file.status().isFault()) {
        throw unread(file);
      } else if (firstRejection != null) {
        Origin at = firstRejection.origin();
        throw GeneratorMessages.refusal(
            "exclude-unread", at.file() + ":" + at.line(), firstRejection.reason());
      } else if (file.status() == SourceFile.Status.SKIPPED && firstSkipped == null) {
        firstSkipped = file;
      }
    }

    @Override
    public void add(Case subject) {
      boards++;
      Grid board = subject.get(LightsOutEvaluator.BOARD);
      // A quarter turn makes a 4x6 puzzle of a 6x4 one.
      Grid upright = board.rows() == size.rows() ? board : board.transpose();
      if (Size.of(upright).equals(size)) {
        keys.add(symmetries.key(upright));
      }
    }

    @Override
    public void reject(Rejection rejection) {
      firstRejection = firstRejection == null ? rejection : firstRejection;
    }

    @Override
    public void context() {}

    @Override
    public void skip(Origin origin, Message why) {}
  }
}
