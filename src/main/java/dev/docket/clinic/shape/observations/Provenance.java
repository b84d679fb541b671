package dev.docket.clinic.shape.observations;

import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * What FHIR says of where an observation belongs. A row of a table says none of it.
 *
 * @param references how the resource names its patient, or every name that a Patient answers to
 * @param server the FHIR server that holds the patient; empty if it is not known
 * @param resource its type and id; empty if it has no id
 * @param version greater for a later version of the same resource; 0 if it does not say
 */
public record Provenance(List<String> references, String server, String resource, long version) {
  public static final Provenance NONE = new Provenance(List.of(), "", "", 0);

  static Provenance of(Json resource, Reference patient) {
    return of(
        resource,
        patient.target().isEmpty() ? List.of() : List.of(patient.target()),
        patient.server());
  }

  static Provenance of(Json resource, List<String> references, String server) {
    long version = resource.has("id") ? version(resource.get("meta")) : 0;
    String name =
        !resource.has("id") ? "" : resource.text("resourceType") + "/" + resource.text("id");
    return new Provenance(references, server, name, version);
  }

  /** Most servers count their versions. For the others, the time of the change serves. */
  private static long version(Json meta) {
    long counted = NumberUtils.toLong(meta.text("versionId"), 0);
    if (counted != 0 || !meta.has("lastUpdated")) {
      return counted;
    }
    try {
      return OffsetDateTime.parse(meta.text("lastUpdated")).toInstant().toEpochMilli();
    } catch (DateTimeParseException e) {
      return 0;
    }
  }
}
