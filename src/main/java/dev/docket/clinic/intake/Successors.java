package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.intake.ClinicRecord.Measured;
import dev.docket.clinic.intake.ClinicRecord.Row;
import dev.docket.clinic.intake.observations.Role;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.record.merge.PatientMerge;
import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.SortedSpool;
import dev.docket.clinic.shape.observations.CrossReference;
import dev.docket.clinic.store.History;
import dev.docket.clinic.store.Patients;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Moves the records of each FHIR Patient who was replaced to the key of her successor. */
final class Successors {
  /**
   * Where a replacement was read, and the key that its other Patient has if she is not in the run.
   */
  private record Said(InputFile file, String otherKey) {}

  private final Map<CrossReference.Replacement, Said> links = new LinkedHashMap<>();

  /** For each reference in a link, the key of its Patient; empty if she is not in the run. */
  private final Map<String, String> keys = new HashMap<>();

  private final Map<String, String> heirs = new HashMap<>();

  /** The keys whose own Patient is known, and so outranks the one that she replaced. */
  private final Set<String> described = new HashSet<>();

  void add(CrossReference.Replacement link, String otherKey, InputFile file) {
    links.put(link, new Said(file, otherKey));
    keys.put(link.own(), "");
    keys.put(link.other(), "");
  }

  /** Notes that a Patient of the run answers to a reference. */
  void found(String reference, String key) {
    if (keys.replace(reference, key) != null) {
      described.add(key);
    }
  }

  /** Drops the replacements that a team's file makes of, or by, another team's woman. */
  void limit(TeamLimits limits) {
    links
        .entrySet()
        .removeIf(
            link ->
                !keysOf(link.getKey(), link.getValue()).stream()
                    .allMatch(key -> limits.mayChange(link.getValue().file(), key)));
  }

  /** Returns the key of the Patient who is replaced, and then her successor's. */
  private List<String> keysOf(CrossReference.Replacement link, Said said) {
    String own = keys.getOrDefault(link.own(), "");
    String other = StringUtils.defaultIfEmpty(keys.get(link.other()), said.otherKey());
    return link.otherIsSuccessor() ? List.of(own, other) : List.of(other, own);
  }

  /** Moves the run's records, and those in the history if there is one. */
  void apply(Spools spools, @Nullable History history) {
    if (history != null) {
      heirs.putAll(history.resources().successors());
      described.addAll(heirs.values());
    }
    links.forEach(
        (link, said) -> {
          List<String> both = keysOf(link, said);
          join(both.get(0), both.get(1), history);
        });
    if (!heirs.isEmpty()) {
      move(spools);
    }
  }

  private void join(String replaced, String successor, @Nullable History history) {
    String old = heirOf(history == null ? replaced : history.links().resolve(replaced));
    String heir = heirOf(history == null ? successor : history.links().resolve(successor));
    if (old.equals(heir) || old.isEmpty() || PatientKey.parts(heir).get(0).isEmpty()) {
      return;
    }
    heirs.put(old, heir);
    if (history != null) {
      Patients patients = history.patients();
      Patient stored = patients.find(old);
      if (stored != null) {
        Patient hers = Objects.requireNonNullElse(patients.find(heir), Patient.of(heir, List.of()));
        patients.save(patients.pack(PatientMerge.join(hers, stored)));
        patients.replace(old, heir);
      }
      history.resources().addSuccessor(old, heir);
    }
  }

  /** Only a key with no heir is ever given one, or made one, so there is no cycle. */
  private String heirOf(String key) {
    String last = key;
    while (heirs.containsKey(last)) {
      last = heirs.get(last);
    }
    return last;
  }

  private void move(Spools spools) {
    ByteWriter out = new ByteWriter();
    Results results = new Results(spools.codec);
    try (SortedSpool before = spools.byKey) {
      spools.byKey = new SortedSpool();
      for (byte[] item : before) {
        ByteReader in = new ByteReader(item);
        String key = in.text();
        String heir = heirOf(key);
        if (heir.equals(key)) {
          spools.byKey.add(item);
          continue;
        }
        boolean cameByCns = in.flag();
        ClinicRecord record = spools.codec.read(in);
        if (described.contains(heir)
            && record instanceof Measured one
            && one.observed().concept.isPerson()) {
          results.context(one.row().position(), CLINIC.get(Role.REPLACED.code()));
        } else {
          spools.byKey.add(
              spools
                  .codec
                  .write(renamed(record, key, heir), out.text(heir).flag(cameByCns))
                  .take());
        }
      }
    }
    results.moveTo(spools.results);
  }

  /** Where the key is her id, she goes by her successor's from now on. */
  private static ClinicRecord renamed(ClinicRecord record, String key, String heir) {
    Row row = ClinicRecord.rowOf(record);
    if (row == null || !row.texts().get(0).equalsIgnoreCase(key)) {
      return record;
    }
    List<String> texts = new ArrayList<>(row.texts());
    texts.set(0, heir);
    Row named = row.named(texts);
    return record instanceof Measured one
        ? new Measured(named, one.observed(), one.from(), one.keyFault())
        : named;
  }
}
