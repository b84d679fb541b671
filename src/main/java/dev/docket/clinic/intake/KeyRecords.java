package dev.docket.clinic.intake;

import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.SpoolCodec;
import dev.docket.clinic.store.Patients;
import dev.docket.core.Origin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One key's items from the spool, and what the history held for it, both still packed. */
final class KeyRecords {
  /** A link that this run has made to the key, and the patient that its CNS had. */
  record NewLink(String cns, Origin origin, Patients.@Nullable Packed stored) {}

  final String key;
  final Patients.@Nullable Packed stored;
  final List<byte[]> items = new ArrayList<>();
  @Nullable NewLink link;

  /** Whether the key has too many rows to hold in memory, so that these are only some of them. */
  boolean isPart;

  KeyRecords(String key, Patients.@Nullable Packed stored) {
    this.key = key;
    this.stored = stored;
  }

  List<Incoming> records(SpoolCodec values) {
    List<Incoming> records = new ArrayList<>(items.size());
    for (byte[] item : items) {
      ByteReader in = new ByteReader(item);
      in.skip(in.count() + 1);
      records.add(Incoming.read(values, in));
    }
    return records;
  }
}
