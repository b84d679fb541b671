package dev.docket.clinic.intake;

import dev.docket.core.Block;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.input.FileListener;
import dev.docket.input.FileSource;
import dev.docket.input.shape.TitleLines;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The last step: hands on each record's result, in input order and file by file. A case that is
 * judged as it was read, such as a pen layout, has only a placeholder among the results. Its file
 * is read again, so that such cases never wait in memory.
 */
final class Replay implements FileListener {
  private final FileIntake intake;
  private final List<InputFile> files;
  private final RecordCodec codec;
  private final Iterator<byte[]> results;

  /** What went on before the records were sorted is not handed on twice. */
  private final StraightOn earlier;

  private byte @Nullable [] next;
  private int file;
  private int block;

  Replay(FileIntake intake, Spools spools, StraightOn earlier) {
    this.intake = intake;
    this.files = intake.files();
    this.codec = spools.codec;
    this.results = spools.results.iterator();
    this.earlier = earlier;
    next = results.hasNext() ? results.next() : null;
  }

  void run(FileSource source) {
    Set<String> toReadAgain = new HashSet<>();
    for (InputFile each : files) {
      if (each.passesCasesOn && each.endBlock > earlier.blocks) {
        toReadAgain.add(each.container);
      }
    }
    while (file < files.size()) {
      InputFile current = files.get(file);
      if (toReadAgain.remove(current.container)) {
        source.readAgain(current.container, this);
      } else {
        endOf(current.ended());
      }
    }
  }

  @Override
  public Optional<Message> reasonToRefuse(TitleLines titles) {
    return RosterTitle.refusal(titles);
  }

  @Override
  public void block(Block again) {
    if (file < files.size() && block < files.get(file).endBlock) {
      handOn(again);
    }
  }

  /** A file that broke or changed before it was read again is reported so. */
  @Override
  public void endOf(SourceFile again) {
    if (file == files.size()) {
      return;
    }
    InputFile ended = files.get(file);
    while (block < ended.endBlock) {
      handOn(null);
    }
    if (file++ >= earlier.files) {
      earlier.headers(ended.headers);
      earlier.next.endOf(again.status() == ended.ended().status() ? intake.reported(ended) : again);
    }
  }

  private void handOn(@Nullable Block again) {
    List<byte[]> packed = new ArrayList<>();
    long size = again == null ? 0 : again.size();
    for (;
        next != null && Results.blockOf(next) == block;
        next = results.hasNext() ? results.next() : null) {
      packed.add(next);
      size += next.length;
    }
    if (block++ >= earlier.blocks) {
      int blocks = files.get(files.size() - 1).endBlock;
      earlier.progress((long) blocks + block, 2L * blocks);
      earlier.next.block(
          new ResultBlock(
              packed, size, again, files.get(file), intake.groups(), codec, intake.settings));
    }
  }
}
