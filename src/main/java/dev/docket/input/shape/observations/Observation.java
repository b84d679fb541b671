package dev.docket.input.shape.observations;

import dev.docket.core.Rejection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Attached to a case that holds one observation: its value in the concept's field, and the day on
 * which it was recorded in {@code visit_date}.
 *
 * @param references in FHIR, how the observation names its patient, or every name that a {@link
 *     Concept#PERSON} answers to. In a table it is empty, and the case's id says whose it is.
 * @param server the FHIR server that holds the patient; empty if it is not known
 * @param fault why its value or day cannot be used. That matters only if she is pregnant, which
 *     cannot be told from one row.
 */
public record Observation(
    Concept concept, List<String> references, String server, @Nullable Rejection fault) {}
