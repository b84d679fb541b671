package dev.docket.clinic.shape.observations;

/** Attached to a case that holds no value, but says something of a run's other FHIR resources. */
public sealed interface CrossReference {
  /** A resource, such as {@code Observation/12}, is deleted. The server is empty if unknown. */
  record Deletion(String resource, String server) implements CrossReference {}

  /** Two references to a Patient mean one woman. The id of the case is that of {@code other}. */
  record Replacement(String own, String other, boolean otherIsSuccessor)
      implements CrossReference {}

  /** A Bundle gives the address of a page: its own, the next or the previous. */
  record PageLink(String relation, String url) implements CrossReference {}
}
