package dev.docket.input.format;

import dev.docket.core.Block;
import dev.docket.input.bind.Header;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Passes JSON records on, and looks at the first few on the way. Their keys are what is reported of
 * the file. If they are all it has, and none is a case, the file is refused as a whole.
 */
final class JsonSurvey implements Consumer<Frames> {
  private static final int RECORDS = 20;
  private static final int BYTES = 1 << 20;

  private final Reading reading;
  private final List<Block> held = new ArrayList<>();
  private long count;
  private long bytes;
  private boolean accepted;
  private @Nullable Header nearest;

  JsonSurvey(Reading reading) {
    this.reading = reading;
  }

  @Override
  public void accept(Frames frames) {
    for (int frame = 0; frame < frames.count() && count + frame < RECORDS; frame++) {
      bytes += frames.end(frame) - frames.start(frame);
      if (frames.kind(frame) == Frame.RECORD && bytes <= BYTES) {
        look(frames.text(frame));
      } else {
        accepted = true;
      }
    }
    held.add(new JsonBlock(frames, count, reading));
    count += frames.count();
    accepted |= count > RECORDS;
    if (accepted) {
      held.forEach(reading.blocks);
      held.clear();
    }
  }

  private void look(String text) {
    JsonRecord record = new JsonRecord(text);
    if (record.fault != null) {
      accepted |= text.strip().startsWith("{");
      return;
    }
    Header header = reading.binder.bind(record.keys);
    if (header.isRecognised() || header.namesEvaluator()) {
      accepted = true;
      reading.found(header);
    } else if (nearest == null || header.score() > nearest.score()) {
      nearest = header;
    }
  }

  /** Ends a file that was read to its end. */
  void end() {
    if (count > RECORDS) {
      reading.sampled(RECORDS);
    }
    if (count > 0 && !accepted) {
      reading.refuse(nearest != null ? nearest : reading.binder.bind(List.of()));
    } else if (nearest != null && reading.headers().isEmpty()) {
      reading.found(nearest);
    }
  }
}
