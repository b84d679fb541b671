package dev.docket.clinic.intake;

import dev.docket.core.Block;
import dev.docket.core.CaseSource;
import dev.docket.core.Findings;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.input.FileListener;
import dev.docket.input.shape.TitleLines;
import dev.docket.parallel.OrderedWork;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The first step: reads the job's files once, and sets their records aside in the spools. */
final class FileIntake implements FileListener, AutoCloseable {
  private final KeyReader keys;
  private final RecordReader reader;
  private final Spools spools;
  private final StoredFiles stored;
  private final CaseSource.Listener watcher;
  private final OrderedWork<BlockReading> work;
  private final List<InputFile> files = new ArrayList<>();
  private final List<InputFile> fileOfBlock = new ArrayList<>();
  private InputFile current = new InputFile();
  private int cpfColumns;

  /** The watcher hears only of progress. */
  FileIntake(
      HistorySettings settings, Spools spools, StoredFiles stored, CaseSource.Listener watcher) {
    this.keys = new KeyReader(settings.carried());
    this.reader = new RecordReader(settings);
    this.spools = spools;
    this.stored = stored;
    this.watcher = watcher;
    this.work = new OrderedWork<>(settings.threads(), block -> cpfColumns |= block.commit());
  }

  Findings read(CaseSource source) throws IOException {
    Findings found = source.read(this);
    work.drain();
    return found;
  }

  List<InputFile> files() {
    return files;
  }

  InputFile fileOf(Incoming record) {
    return fileOfBlock.get(Results.blockOf(record.position()));
  }

  /** Returns the parts of the key that some file fed from a CPF column. */
  BitSet cpfColumns() {
    return BitSet.valueOf(new long[] {cpfColumns});
  }

  boolean isKeyedByCpf() {
    return keys.isByCpf();
  }

  @Override
  public Optional<Message> reasonToSkip(String file, Supplier<String> sha256) {
    return stored.reasonToPassOver(file, sha256);
  }

  @Override
  public void startOf(String file, TitleLines titles, boolean roster) {
    current.title = RosterTitle.of(file, titles.byLabel(), roster).orElse(null);
  }

  @Override
  public void block(Block block) {
    BlockReading reading = new BlockReading(keys, reader, spools, current, fileOfBlock.size());
    fileOfBlock.add(current);
    work.submit(
        () -> {
          block.parse(reading);
          return reading;
        },
        Math.max(1, block.size()));
  }

  @Override
  public void endOf(SourceFile file) {
    current.end(file, fileOfBlock.size());
    files.add(current);
    current = new InputFile();
  }

  @Override
  public void progress(long done, long total) {
    watcher.progress(done, 2 * total);
  }

  @Override
  public void close() {
    work.close();
  }
}
