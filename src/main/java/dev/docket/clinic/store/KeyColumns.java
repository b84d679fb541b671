package dev.docket.clinic.store;

import static dev.docket.messages.Bundles.STORE;
import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.record.merge.BirthDates;
import dev.docket.clinic.record.merge.PatientMerge;
import dev.docket.core.SetupException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/**
 * The columns by which a history identifies its patients. A history of version 1 did not record
 * them, and spelt some keys in several ways; it adopts the columns of its next run.
 */
public final class KeyColumns {
  private final Database database;
  private final Patients patients;
  private final List<String> columns;

  /** Whether the stored keys may still be spelt as version 1 spelt them. */
  private final boolean unsettled;

  KeyColumns(Database database, Patients patients, List<String> columns) {
    this.database = database;
    this.patients = patients;
    this.columns = columns;
    String stored = database.text("SELECT value FROM setting WHERE name = 'patientKey'");
    String anyKey = database.text("SELECT coalesce(key, set_aside_key) FROM patient LIMIT 1");
    unsettled = stored == null && anyKey != null;
    if (anyKey == null) {
      return;
    }
    int parts = PatientKey.parts(anyKey).size();
    if (stored != null && !plain(PatientKey.parts(stored)).equals(plain(columns))) {
      throw other(PatientKey.parts(stored));
    } else if (parts != columns.size()) {
      throw other(STORE.get("key-columns", parts));
    } else if (unsettled) {
      respell(new BitSet());
    }
  }

  /**
   * Records the job's columns as the history's.
   *
   * @param holdingCpf the columns that this run has seen to hold a CPF, whatever the job calls them
   */
  public void adopt(BitSet holdingCpf) {
    if (unsettled && !holdingCpf.isEmpty()) {
      respell(holdingCpf);
    }
    database.update(
        "INSERT OR REPLACE INTO setting VALUES ('patientKey', ?)", PatientKey.of(columns));
  }

  /** Returns the keys that an id may mean, the likeliest first. */
  public List<String> spellings(List<String> typed) {
    BitSet all = new BitSet();
    all.set(0, columns.size());
    return List.of(
        PatientKey.of(typed.stream().map(PatientKey::plain).toList()),
        PatientKey.spelt(columns, typed, all),
        PatientKey.of(typed));
  }

  /** Joins the patients whose keys are two spellings of one, unless their birth dates differ. */
  private void respell(BitSet holdingCpf) {

    for (String key : database.texts("SELECT key FROM patient WHERE key NOTNULL ORDER BY key")) {
      String spelt = PatientKey.spelt(columns, PatientKey.parts(key), holdingCpf);
      Patient patient = spelt.equals(key) ? null : patients.find(key);
      if (patient != null) {
        Patient other = requireNonNullElse(patients.find(spelt), Patient.of(spelt, List.of()));
        if (!BirthDates.differ(patient.entries(), other.entries())) {
          patients.delete(key);
          patients.save(patients.pack(PatientMerge.join(other, patient)));
        }
      }
    }
  }

  private SetupException other(Object stored) {
    return new SetupException(STORE.get("other-key", database.name(), stored, columns));
  }

  /** Headers match whatever their case, accents and punctuation. */
  private static List<String> plain(List<String> names) {
    List<String> plain = new ArrayList<>();
    for (String name : names) {
      String decomposed = Normalizer.normalize(name, Normalizer.Form.NFD);
      plain.add(decomposed.replaceAll("[^\\p{L}\\p{N}]", "").toLowerCase(Locale.ROOT));
    }
    return plain;
  }
}
