package dev.docket.clinic.shape.observations;

import dev.docket.core.Records;
import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.Captured;
import dev.docket.input.shape.RowFilter;
import dev.docket.input.shape.TableRow;
import dev.docket.input.value.CellText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads a Patient as a row with the columns {@code id}, {@code birthDate}, {@code gender}, {@code
 * name}, {@code phone} and {@code identifier}. Each identifier is also a column under its type's
 * code or text, its system, and the last part of its system's address, such as {@code cpf}.
 */
final class FhirPatients {
  private static final int FULL_DATE = "2000-01-31".length();

  private final Supplier<RowFilter> filter;

  /** The id, the birth date, and the other columns that the job names. */
  private final List<String> names = new ArrayList<>(List.of("id", "birthDate"));

  private final Header header;

  FhirPatients(Binder binder, Supplier<RowFilter> filter) {
    this.filter = filter;
    List<String> named = new ArrayList<>(binder.rules().carried().columns());
    named.addAll(binder.rules().columns().getOrDefault("id", List.of()));
    for (String name : named) {
      if (names.stream().noneMatch(known -> CellText.key(known).equals(CellText.key(name)))) {
        names.add(name);
      }
    }
    header = binder.bindPartial(names);
  }

  void read(TableRow row, Json patient, Reference address, Records out) {
    Map<String, String> columns = columns(patient, address);
    String[] cells =
        names.stream()
            .map(name -> columns.getOrDefault(CellText.key(name), ""))
            .toArray(String[]::new);
    Concept concept = isKept(columns) ? Concept.PERSON : Concept.EXCLUDED_PERSON;
    Provenance from = Provenance.of(patient, references(patient, address), address.server());
    Captured.from(row, header, cells).passOn(new Observation(concept, from, null, ""), out);
    for (Json link : patient.list("link")) {
      Reference other = Reference.of(link.get("other"), patient);
      boolean isSuccessor = link.text("type").equals("replaced-by");
      if ((isSuccessor || link.text("type").equals("replaces"))
          && other.mayBePerson()
          && !from.references().isEmpty()) {
        tell(
            row,
            other.id(),
            new CrossReference.Replacement(from.references().get(0), other.target(), isSuccessor),
            out);
      }
    }
  }

  /** Gives out a case that has only an id, and carries a cross-reference. */
  void tell(TableRow row, String id, CrossReference said, Records out) {
    String[] cells = new String[names.size()];
    Arrays.fill(cells, "");
    cells[0] = id;
    Captured.from(row, header, cells).passOn(said, out);
  }

  private boolean isKept(Map<String, String> columns) {
    return filter.get().isEmpty()
        || filter
            .get()
            .bind(List.copyOf(columns.keySet()))
            .keeps(columns.values().toArray(new String[0]));
  }

  /** Returns every target by which an observation may name her. */
  private static List<String> references(Json patient, Reference address) {
    List<String> targets = new ArrayList<>(List.of(address.target()));
    if (patient.has("id")) {
      targets.add("Patient/" + patient.text("id"));
    }
    for (Json identifier : patient.list("identifier")) {
      targets.add(Reference.ofIdentifier(identifier).target());
      targets.add("|" + identifier.text("value"));
    }
    return targets.stream().filter(target -> target.length() > 1).distinct().toList();
  }

  /** Returns her columns, by their keys. */
  private static Map<String, String> columns(Json patient, Reference address) {
    List<Json> identifiers = patient.list("identifier");
    String identifier = identifiers.isEmpty() ? "" : identifiers.get(0).text("value");
    String born = patient.text("birthDate");
    Map<String, String> columns = new HashMap<>();
    columns.put("id", Json.first(patient.text("id"), identifier, address.id()));
    // A year alone is a valid birth date in FHIR, and too rough for anything that docket does.
    columns.put("birthdate", born.length() < FULL_DATE ? "" : born);
    columns.put("gender", patient.text("gender"));
    columns.put("name", name(patient));
    columns.put("phone", phone(patient));
    columns.put("identifier", identifier);
    for (Json each : identifiers) {
      String system = each.text("system");
      List<String> labels = new ArrayList<>(List.of(system, each.get("type").text("text")));
      labels.add(system.substring(Math.max(system.lastIndexOf('/'), system.lastIndexOf(':')) + 1));
      each.get("type").list("coding").forEach(coding -> labels.add(coding.text("code")));
      labels.forEach(label -> columns.putIfAbsent(CellText.key(label), each.text("value")));
    }
    return columns;
  }

  private static String name(Json patient) {
    for (Json name : patient.list("name")) {
      String whole =
          Stream.concat(name.list("given").stream(), Stream.of(name.get("family")))
              .map(Json::text)
              .collect(Collectors.joining(" "));
      if (!name.text("use").equals("old") && !name.text("use").equals("maiden")) {
        return Json.first(name.text("text"), whole.strip());
      }
    }
    return "";
  }

  private static String phone(Json patient) {
    return patient.list("telecom").stream()
        .filter(contact -> contact.text("system").equals("phone"))
        .map(contact -> contact.text("value"))
        .findFirst()
        .orElse("");
  }
}
