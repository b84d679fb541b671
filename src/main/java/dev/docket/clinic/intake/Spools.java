package dev.docket.clinic.intake;

import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.SortedSpool;
import dev.docket.clinic.scratch.SpoolCodec;

/**
 * Where a run's records wait between the steps of the intake. An item of {@code byKey} or {@code
 * byCns} starts with a key and then says whether a link or an {@link Incoming} record follows, so
 * sorting puts each key's items together, with its links first.
 */
final class Spools implements AutoCloseable {
  final SpoolCodec values = new SpoolCodec();

  /** The records, under the keys of their patients. */
  final SortedSpool byKey = new SortedSpool();

  /** The records that have only a CNS, and the links from a CNS to a CPF. */
  final SortedSpool byCns = new SortedSpool();

  final Results results = new Results(values);

  static ByteWriter startRecord(String key, ByteWriter out) {
    return out.text(key).flag(true);
  }

  static ByteWriter startLink(String key, ByteWriter out) {
    return out.text(key).flag(false);
  }

  @Override
  public void close() {
    try (results;
        byCns) {
      byKey.close();
    }
  }
}
