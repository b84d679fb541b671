package dev.docket.cli;

import dev.docket.clinic.intake.HistoryEvaluator;
import dev.docket.clinic.intake.KeyReader;
import dev.docket.clinic.record.Labels;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.shape.observations.CrossReference;
import dev.docket.clinic.shape.observations.Observation;
import dev.docket.clinic.store.History;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.weightgain.BadValueException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A patient who has been erased from a history, and how to recognise her in what remains. */
final class ErasedPatient {
  private final Carried carried;
  private final KeyReader keyReader;
  private String name;

  /** Her key, and the one that her CNS makes. */
  private final Set<String> keys = new HashSet<>();

  /** The texts that an {@code id} column may hold for her. */
  private final Set<String> ids = new HashSet<>();

  /** The names of her FHIR resources, and the references that her Patient answers to. */
  private final Set<String> resources = new HashSet<>();

  /** The references that other women's Patients answer to. */
  private final Set<String> ofOthers = new HashSet<>();

  private final Set<String> groups = new HashSet<>();
  private boolean wasStored;
  private boolean knowsEveryId;

  /** Takes one text for each of the key's columns. */
  ErasedPatient(Carried carried, List<String> typed) {
    this.carried = carried;
    this.keyReader = new KeyReader(carried);
    String key = keyOf(typed);
    name = PatientKey.shown(key);
    add(key);
    knowsEveryId = carried.key().contains(Labels.ID);
  }

  /** Takes in what the history knew of her. */
  void was(Patient patient, History history) {
    wasStored = true;
    name = PatientKey.shown(patient.key());
    history.keysOf(patient.key()).forEach(this::add);
    resources.addAll(history.resources().of(patient.key()));
    patient.labels().groups().forEach(group -> groups.add(group.text()));
    if (groups.isEmpty()) {
      groups.add("");
    }
    patient.labels().ids().forEach(id -> ids.add(PatientKey.plain(id)));
    // Version 1 of the history kept only her latest id.
    knowsEveryId |=
        !patient.labels().ids().isEmpty()
            && patient.entries().stream().allMatch(entry -> entry.read().source().isKnown());
  }

  boolean wasStored() {
    return wasStored;
  }

  /** Returns her key, for a person to read. */
  String name() {
    return name;
  }

  /** Returns every group that she has been in. */
  Set<String> groups() {
    return groups;
  }

  Set<String> resources() {
    return resources;
  }

  /** Returns how many FHIR names it has learnt, by which an earlier record may prove to be hers. */
  int learnt() {
    return resources.size() + ofOthers.size();
  }

  /** Tells whether an input record is hers, and if so learns its names. */
  boolean recognise(Case subject) {
    CrossReference said = subject.attachment(CrossReference.class).orElse(null);
    if (said instanceof CrossReference.Deletion gone) {
      return resources.contains(gone.resource());
    } else if (said instanceof CrossReference.Replacement link) {
      return resources.contains(link.own()) || resources.contains(link.other());
    }
    Observation observation = subject.attachment(Observation.class).orElse(null);
    if (observation == null) {
      return hasHerKey(subject);
    }
    List<String> references = observation.provenance().references();
    boolean isPerson = observation.concept().isPerson();
    boolean hers =
        isPerson
            ? hasHerKey(subject)
            : references.stream().anyMatch(resources::contains)
                || (references.stream().noneMatch(ofOthers::contains) && hasHerKey(subject));
    if (isPerson) {
      (hers ? resources : ofOthers).addAll(references);
    }
    return hers;
  }

  private boolean hasHerKey(Case subject) {
    if (!HistoryEvaluator.takes(subject) && subject.attachment(Observation.class).isEmpty()) {
      return false;
    }
    try {
      KeyReader.Key key = keyReader.read(subject);
      if (!keys.contains(key.text()) && !keys.contains(key.cns())) {
        return false;
      }
    } catch (BadValueException e) {
      return isIn(subject.id(), "");
    }
    if (!subject.id().isEmpty()) {
      ids.add(PatientKey.plain(subject.id()));
    }
    return true;
  }

  /** Tells whether a rejected record may be hers, by its id or by the raw text of its line. */
  boolean isIn(String id, String raw) {
    String plain = PatientKey.plain(id);
    Set<String> cells = new HashSet<>(PatientKey.cellsOf(raw));
    return ids.contains(plain)
        || ids.contains(PatientKey.padded(plain))
        || keys.stream().anyMatch(key -> cells.containsAll(PatientKey.parts(key)));
  }

  /** Tells whether a report's row, given by column, is hers as far as its columns can show. */
  boolean isIn(Map<String, String> row) {
    List<String> cells = carried.key().stream().map(row::get).filter(Objects::nonNull).toList();
    if (cells.size() == carried.key().size() && !cells.contains("")) {
      String key = keyOf(cells);
      if (keys.contains(key) || cells.size() > 1) {
        return keys.contains(key);
      }
    }
    return isIn(row.getOrDefault(Labels.ID, ""), row.getOrDefault("record", ""))
        || keys.contains(PatientKey.plain(row.getOrDefault("value", "")));
  }

  /** Tells whether her rows could surely be picked out of a report that has these columns. */
  boolean showsIn(List<String> columns) {
    return (knowsEveryId && columns.contains(Labels.ID)) || columns.containsAll(carried.key());
  }

  private void add(String key) {
    keys.add(key);
    int idAt = carried.key().indexOf(Labels.ID);
    List<String> parts = PatientKey.parts(key);
    ids.add(idAt >= 0 ? parts.get(idAt) : parts.get(parts.size() - 1));
    ids.add(PatientKey.shown(key));
  }

  private String keyOf(List<String> typed) {
    return PatientKey.spelt(carried.key(), typed, new BitSet());
  }
}
