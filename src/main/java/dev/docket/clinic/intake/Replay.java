package dev.docket.clinic.intake;

import dev.docket.clinic.scratch.ByteReader;
import dev.docket.core.Block;
import dev.docket.core.CaseSource;
import dev.docket.core.Records;
import dev.docket.core.SourceFile;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The last step: hands on each record's result, in input order and file by file. */
final class Replay {
  private static final int BLOCK_BYTES = 1 << 15;

  private record ResultBlock(Results results, SourceFile file, List<byte[]> packed, long size)
      implements Block {
    @Override
    public void parse(Records out) {
      packed.forEach(result -> results.unpack(result, file, out));
    }
  }

  private Replay() {}

  static void run(FileIntake intake, Results results, CaseSource.Listener listener) {
    List<InputFile> files = intake.files();
    int blocks = files.isEmpty() ? 0 : files.get(files.size() - 1).endBlock;
    Iterator<byte[]> inOrder = results.inOrder();
    byte[] next = inOrder.hasNext() ? inOrder.next() : null;
    for (InputFile file : files) {
      while (next != null && blockOf(next) < file.endBlock) {
        listener.progress((long) blocks + blockOf(next), 2L * blocks);
        List<byte[]> packed = new ArrayList<>();
        long size = 0;
        while (next != null && blockOf(next) < file.endBlock && size < BLOCK_BYTES) {
          packed.add(next);
          size += next.length;
          next = inOrder.hasNext() ? inOrder.next() : null;
        }
        listener.block(new ResultBlock(results, file.ended(), packed, size));
      }
      listener.endOf(file.reported(intake.isKeyedByCpf()));
    }
  }

  private static int blockOf(byte[] result) {
    return Results.blockOf(new ByteReader(result).ordered());
  }
}
