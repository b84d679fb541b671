package dev.docket.input.format;

import dev.docket.core.Block;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.input.bind.Header;
import java.util.List;

/**
 * JSON records, each parsed on its own so that a bad one cannot take another with it.
 *
 * @param before how many of the file's records come before these
 */
record JsonBlock(Frames frames, long before, Reading reading) implements Block {
  @Override
  public void parse(Records out) {
    List<String> keys = List.of();
    Header header = null;
    for (int frame = 0; frame < frames.count(); frame++) {
      Origin origin = new Origin(reading.name, frames.line(frame), before + frame + 1);
      if (frames.kind(frame) != Frame.RECORD) {
        out.reject(frames.unparsed(frame, origin, frames.kind(frame).why()));
        continue;
      }
      String text = frames.text(frame);
      JsonRecord record = new JsonRecord(text);
      boolean misfit = frames.encoding.mayMisfit(text) && !frames.fitsEncoding(frame);
      Message fault = misfit ? frames.wrongEncoding() : record.fault;
      if (fault != null) {
        out.reject(frames.unparsed(frame, origin, fault));
        continue;
      }
      if (header == null || !record.keys.equals(keys)) {
        keys = record.keys;
        header = reading.binder.bind(keys);
      }
      String[] cells = record.cells();
      header.read(cells, header.idOf(cells), origin, reading.conventions, out);
    }
  }

  @Override
  public long size() {
    return frames.bytes.length;
  }
}
