package dev.docket.weightgain.history;

import dev.docket.core.Carried;
import dev.docket.core.Case;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A patient who has been erased from a history, and how to recognise her in what remains. */
public final class Forgotten {
  private final Carried carried;
  private final List<String> parts;
  private final boolean wasStored;

  /** The texts that an {@code id} column may hold for her. */
  private final Set<String> ids = new HashSet<>();

  private final boolean hasId;

  private Forgotten(Carried carried, Patient patient) {
    this.carried = carried;
    parts = Joined.split(patient.key());
    wasStored = !patient.entries().isEmpty();
    int idAt = carried.key().indexOf(Labels.ID);
    String id = idAt >= 0 ? parts.get(idAt) : patient.labels().get(Labels.ID);
    hasId = !id.isEmpty();
    ids.addAll(hasId ? List.of(PatientKey.plain(id)) : parts);
    ids.add(PatientKey.shown(patient.key()));
  }

  /**
   * Erases a patient and rebuilds the file, so that no free page or index keeps a trace of her.
   *
   * @param typed one text for each of the key's columns
   */
  public static Forgotten erase(Path history, Carried carried, List<String> typed) {
    String key = PatientKey.of(typed);
    if (!Files.exists(history)) {
      return new Forgotten(carried, new Patient(key, "", List.of()));
    }
    try (Database database = HistoryFile.open(history)) {
      Patients patients = new Patients(database);
      database.begin();
      Patient patient = patients.find(key);
      patients.delete(key);
      database.commit();
      // Even if she is unknown: an earlier attempt may have been killed at this point.
      database.execute("VACUUM");
      return new Forgotten(carried, patient);
    }
  }

  public boolean wasStored() {
    return wasStored;
  }

  /** Returns her key, for a person to read. */
  public String name() {
    return String.join(" / ", parts);
  }

  /** Tells whether an input record is hers. */
  public boolean isIn(Case subject) {
    for (int i = 0; i < parts.size(); i++) {
      if (!PatientKey.plain(carried.keyOf(subject, i)).equals(parts.get(i))) {
        return false;
      }
    }
    return Admission.concerns(subject);
  }

  /** Tells whether a rejected record may be hers, by its id or by the raw text of its line. */
  public boolean isIn(String id, String raw) {
    Set<String> cells = new HashSet<>();
    for (String cell : raw.split("[,;:|\t\"]", -1)) {
      cells.add(PatientKey.plain(cell));
    }
    return ids.contains(PatientKey.plain(id)) || cells.containsAll(parts);
  }

  /** Tells whether a report's row, given by column, is hers as far as its columns can show. */
  public boolean isIn(Map<String, String> row) {
    int agreeing = 0;
    for (int i = 0; i < parts.size(); i++) {
      String cell = row.get(carried.key().get(i));
      if (cell != null && !PatientKey.plain(cell).equals(parts.get(i))) {
        return false;
      }
      agreeing += cell == null ? 0 : 1;
    }
    return agreeing == parts.size()
        || isIn(row.getOrDefault(Labels.ID, ""), row.getOrDefault("record", ""));
  }

  /** Tells whether her rows could be picked out of a report that has these columns. */
  public boolean showsIn(List<String> columns) {
    return hasId || columns.containsAll(carried.key());
  }
}
