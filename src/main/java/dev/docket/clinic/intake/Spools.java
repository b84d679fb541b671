package dev.docket.clinic.intake;

import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.SortedSpool;
import java.util.HashMap;
import java.util.Map;

/**
 * Where a run's records wait to be sorted by patient. An item is a key, whether the record came by
 * a CNS, and the record.
 *
 * <p>A record may know its patient only indirectly: by a FHIR reference, or by her CNS where the
 * key is a CPF. It is then sorted by that first, which brings it next to the record that says who
 * she is.
 */
final class Spools implements AutoCloseable {
  final RecordCodec codec = new RecordCodec();

  /**
   * Items with a reference before them. A Patient that answers to it sorts first, with no record.
   */
  final SortedSpool byReference = new SortedSpool();

  /** The records that have only a CNS, after the links from that CNS to a CPF. */
  final SortedSpool byCns = new SortedSpool();

  /** The records, under the keys of their patients. */
  SortedSpool byKey = new SortedSpool();

  /** What became of each record, in input order. */
  final SortedSpool results = new SortedSpool();

  SortedSpool of(boolean isCns) {
    return isCns ? byCns : byKey;
  }

  /**
   * Files each referring record under its Patient. A reference that two answer to means neither.
   */
  void resolveReferences(Successors successors) {
    ByteWriter out = new ByteWriter();
    String current = null;
    Map<String, Boolean> patients = new HashMap<>();
    for (byte[] item : byReference) {
      ByteReader in = new ByteReader(item);
      String reference = in.text();
      boolean isRecord = in.flag();
      Map.Entry<String, Boolean> key = Map.entry(in.text(), in.flag());
      if (!reference.equals(current)) {
        current = reference;
        patients.clear();
      }
      if (isRecord) {
        key = patients.size() == 1 ? patients.entrySet().iterator().next() : key;
        out.text(key.getKey()).flag(key.getValue()).raw(item, in.position(), item.length);
        of(key.getValue()).add(out.take());
      } else if (patients.size() < 2) {
        patients.put(key.getKey(), key.getValue());
        successors.found(reference, key.getKey());
      }
    }
    byReference.close();
  }

  @Override
  public void close() {
    try (results;
        byCns;
        byReference) {
      byKey.close();
    }
  }
}
