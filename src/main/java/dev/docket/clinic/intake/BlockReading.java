package dev.docket.clinic.intake;

import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.weightgain.BadValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses one block on a worker thread, and packs each record for the spool where it belongs. */
final class BlockReading implements Records {
  /** The causes of a rejection that another night may not have. */
  private static final Set<String> PASSING =
      Set.of("visit-in-future", "pregnancy-in-future", "contact-in-future");

  private final KeyReader keys;
  private final RecordReader reader;
  private final Spools spools;
  private final InputFile file;
  private final boolean inRoster;
  private final ByteWriter out = new ByteWriter();
  private final List<byte[]> byKey = new ArrayList<>();
  private final List<byte[]> byCns = new ArrayList<>();
  private final List<byte[]> results = new ArrayList<>();
  private long position;
  private int cpfColumns;
  private boolean mustBeReadAgain;
  private boolean isWorksheet;
  private boolean hasLabels;
  private long afterBrokenLine = -1;

  BlockReading(KeyReader keys, RecordReader reader, Spools spools, InputFile file, int block) {
    this.keys = keys;
    this.reader = reader;
    this.spools = spools;
    this.file = file;
    this.inRoster = file.title != null;
    this.position = Results.position(block, 0);
  }

  @Override
  public void add(Case subject) {
    if (!HistoryEvaluator.takes(subject)) {
      mustBeReadAgain = true;
      results.add(spools.results.otherCase(position++, subject, out));
    } else if (RecordReader.isUntouched(subject)) {
      isWorksheet = true;
      context();
    } else {
      read(subject, null);
    }
  }

  @Override
  public void reject(Rejection rejection, Case readable) {
    if (HistoryEvaluator.takes(readable)) {
      read(readable, rejection);
    } else {
      results.add(spools.results.rejection(position++, rejection, out));
    }
  }

  @Override
  public void reject(Rejection rejection) {
    afterBrokenLine = position + 1;
    KeyReader.Key key = keys.guess(rejection);
    if (key == null) {
      results.add(spools.results.rejection(position++, rejection, out));
    } else {
      pack(key, reader.guessed(rejection, position++, marks(key)));
    }
  }

  @Override
  public void context() {
    results.add(spools.results.context(position++, null, out));
  }

  @Override
  public void context(Message cause) {
    results.add(spools.results.context(position++, cause, out));
  }

  @Override
  public void skip(Origin origin, Message why) {
    results.add(spools.results.skip(position++, origin, why, out));
  }

  /**
   * Adds what was packed to the spools, on the reading thread.
   *
   * @return one bit for each part of the key that came from a CPF column
   */
  int commit() {
    byKey.forEach(spools.byKey::add);
    byCns.forEach(spools.byCns::add);
    results.forEach(spools.results::add);
    file.mustBeReadAgain |= mustBeReadAgain;
    file.hasLabels |= hasLabels;
    file.endsInBrokenLine = position == afterBrokenLine;
    if (isWorksheet) {
      file.title = null;
    }
    return cpfColumns;
  }

  private void read(Case subject, @Nullable Rejection unread) {
    KeyReader.Key key;
    try {
      key = keys.read(subject);
    } catch (BadValueException e) {
      Rejection rejection = unread != null ? unread : e.rejecting(subject);
      results.add(spools.results.rejection(position++, rejection, out));
      return;
    }
    boolean inWorksheet = RecordReader.isInWorksheet(subject);
    isWorksheet |= inWorksheet;
    cpfColumns |= key.cpfColumns();
    Incoming record =
        reader.read(subject, unread, inRoster && !inWorksheet, position++, marks(key));
    Rejection rejection = record.rejection();
    mustBeReadAgain |= rejection != null && PASSING.contains(rejection.reason().code());
    for (int i = 1; !hasLabels && i < record.texts().size(); i++) {
      hasLabels = !record.texts().get(i).isEmpty();
    }
    pack(key, record);
    if (key.cns() != null) {
      Spools.startLink(key.cns(), out).text(key.text());
      Results.write(subject.origin(), spools.values, out);
      byCns.add(out.take());
    }
  }

  private void pack(KeyReader.Key key, Incoming record) {
    record.write(spools.values, Spools.startRecord(key.text(), out));
    (key.isCns() ? byCns : byKey).add(out.take());
  }

  private static int marks(KeyReader.Key key) {
    return key.isCns() ? Incoming.BY_CNS : 0;
  }
}
