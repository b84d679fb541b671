package dev.docket.clinic.intake;

import dev.docket.clinic.intake.ClinicRecord.Row;
import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.StoredPressure;
import dev.docket.clinic.shape.observations.Provenance;
import dev.docket.clinic.store.History;
import dev.docket.clinic.store.Patients;
import dev.docket.clinic.store.Resources;
import dev.docket.core.Decimal;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The FHIR resources that were deleted, in this run or in an earlier one of its history. */
final class Deletions {
  private final Map<String, Set<String>> serversByResource = new HashMap<>();

  /** What a team's file deletes holds only in that team's files, unless it is stored as theirs. */
  private final Map<InputFile, Deletions> ofTeams = new LinkedHashMap<>();

  void add(String resource, String server, InputFile file) {
    (file.team.isEmpty() ? this : ofTeams.computeIfAbsent(file, same -> new Deletions()))
        .add(resource, server);
  }

  boolean covers(Provenance from, InputFile in) {
    return covers(from)
        || ofTeams.entrySet().stream()
            .anyMatch(its -> its.getKey().team.equals(in.team) && its.getValue().covers(from));
  }

  private void add(String resource, String server) {
    serversByResource.computeIfAbsent(resource, same -> new HashSet<>()).add(server);
  }

  /** An id is unique on one server only, but an export seldom names its server. */
  private boolean covers(Provenance from) {
    return !from.resource().isEmpty()
        && serversByResource.getOrDefault(from.resource(), Set.of()).stream()
            .anyMatch(
                server ->
                    server.isEmpty() || from.server().isEmpty() || server.equals(from.server()));
  }

  /** Takes from a history what this run deletes, and learns what earlier runs deleted. */
  void apply(History history, TeamLimits limits) {
    Resources resources = history.resources();
    ofTeams.forEach(
        (file, its) ->
            its.serversByResource.forEach(
                (resource, servers) -> {
                  List<String> keys = resources.keysOf(resource);
                  if (!keys.isEmpty()
                      && keys.stream().allMatch(key -> limits.mayChange(file, key))) {
                    servers.forEach(server -> add(resource, server));
                  }
                }));
    serversByResource.forEach(
        (resource, servers) ->
            servers.forEach(
                server ->
                    resources
                        .delete(resource, server)
                        .forEach((key, gone) -> remove(gone, key, history.patients()))));
    resources.forEachDeleted(this::add);
  }

  private static void remove(Set<String> gone, String key, Patients patients) {
    Patient stored = patients.find(key);
    if (stored != null) {
      List<Entry> entries =
          stored.entries().stream()
              .filter(entry -> !gone.contains(digest(entry.facts())))
              .map(entry -> withoutHeight(entry, gone))
              .toList();
      List<StoredPressure> pressures =
          stored.pressures().stream()
              .filter(pressure -> !gone.contains(digest(pressure.reading())))
              .toList();
      patients.save(patients.pack(stored.withEntries(entries).withPressures(pressures)));
    }
  }

  /** A weighing holds a copy of the same day's height. */
  private static Entry withoutHeight(Entry entry, Set<String> gone) {
    Visit height = Facts.NO_VISIT.with(Dating.on(entry.date())).withHeight(entry.visit().heightM());
    return entry.isWeighing() && height.heightM() != null && gone.contains(digest(Facts.of(height)))
        ? entry.with(Facts.of(entry.visit().withHeight(null)))
        : entry;
  }

  /** Returns that by which a history finds the stored form of a row again. */
  static String digest(Row row) {
    BloodPressure pressure = row.pressure();
    return pressure == null ? digest(row.facts()) : digest(pressure);
  }

  private static String digest(BloodPressure pressure) {
    return pressure.date() + " " + pressure.text();
  }

  /** Histories keep this text, so its form must not change. */
  private static String digest(Facts facts) {
    Visit visit = facts.visit();
    Dating dating = facts.dating();
    RecordFault fault = facts.fault();
    return Stream.of(
            dating.visitDate(),
            kg(visit.weight()),
            visit.weight() == null ? visit.heightM() : null,
            kg(visit.preWeight()),
            dating.lmp(),
            dating.dueDate(),
            dating.typedDay(),
            visit.endDate(),
            visit.fetuses(),
            facts.outcome(),
            fault == null ? null : fault.date() + fault.value())
        .map(value -> Objects.toString(value, ""))
        .collect(Collectors.joining(","));
  }

  private static @Nullable Decimal kg(@Nullable Weight weight) {
    return weight == null ? null : weight.kg();
  }
}
