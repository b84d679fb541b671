package dev.docket.lightsout.generator;

import static dev.docket.messages.Bundles.GENERATOR;

import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.SetupException;
import dev.docket.core.SourceFile;
import dev.docket.lightsout.CaseReader;
import dev.docket.lightsout.rules.Puzzle;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the puzzles that a new set must not repeat. */
final class EarlierSets implements CaseSource.Listener, Records {
  private final CaseReader reader;
  private final Consumer<Puzzle> out;
  private long boards;
  private @Nullable Rejection firstRejection;
  private @Nullable SourceFile firstSkipped;

  EarlierSets(CaseReader reader, Consumer<Puzzle> out) {
    this.reader = reader;
    this.out = out;
  }

  /**
   * Gives out every puzzle, and returns how many there were.
   *
   * @throws SetupException if any may have been missed, as the new set might then repeat it
   */
  long read(CaseSource source) throws IOException {
    source.read(this);
    if (boards == 0 && firstSkipped != null) {
      throw unread(firstSkipped);
    }
    return boards;
  }

  private static SetupException unread(SourceFile file) {
    return GENERATOR.refusal("exclude-unread", file.name(), file.remarks());
  }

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
      throw GENERATOR.refusal(
          "exclude-unread", at.file() + ":" + at.line(), firstRejection.reason());
    } else if (file.status() == SourceFile.Status.SKIPPED && firstSkipped == null) {
      firstSkipped = file;
    }
  }

  @Override
  public void add(Case subject) {
    boards++;
    reader.read(subject, out, this::reject);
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
