package dev.docket.clinic.intake.observations;

import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.SortedSpool;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sorts records by their patient's key, in bounded memory. A FHIR record knows its patient only by
 * a reference, and the Patient may come anywhere in the run. So those records are first sorted by
 * reference, which brings each next to the Patient that answers to it.
 */
final class PatientSort implements AutoCloseable {
  private final SortedSpool byReference = new SortedSpool();
  private final SortedSpool byKey = new SortedSpool();
  private final ByteWriter out = new ByteWriter();

  /** Notes that a reference means the patient with this key. */
  void addPatient(String reference, String key) {
    byReference.add(out.text(reference).flag(false).text(key).take());
  }

  /**
   * Adds a record.
   *
   * @param key its patient's, unless the reference means another
   */
  void add(String key, @Nullable String reference, Consumer<ByteWriter> record) {
    if (reference != null) {
      out.text(reference).flag(true);
    }
    record.accept(out.text(key));
    (reference == null ? byKey : byReference).add(out.take());
  }

  /** Gives every record with its key, those of one patient together. It is called once. */
  void forEach(BiConsumer<String, ByteReader> action) {
    resolveReferences();
    for (byte[] bytes : byKey) {
      ByteReader in = new ByteReader(bytes);
      action.accept(in.text(), in);
    }
  }

  /** A reference that two patients answer to means neither. */
  private void resolveReferences() {
    String current = null;
    String meant = null;
    boolean ambiguous = false;
    for (byte[] bytes : byReference) {
      ByteReader in = new ByteReader(bytes);
      String reference = in.text();
      boolean isRecord = in.flag();
      String key = in.text();
      if (!reference.equals(current)) {
        current = reference;
        meant = null;
        ambiguous = false;
      }
      if (isRecord) {
        out.text(meant == null || ambiguous ? key : meant);
        byKey.add(out.raw(bytes, in.position(), bytes.length).take());
      } else {
        ambiguous |= meant != null && !meant.equals(key);
        meant = key;
      }
    }
    byReference.close();
  }

  @Override
  public void close() {
    try (byKey) {
      byReference.close();
    }
  }
}
