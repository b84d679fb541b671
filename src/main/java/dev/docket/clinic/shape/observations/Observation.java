package dev.docket.clinic.shape.observations;

import static dev.docket.messages.Bundles.VISIT_SHAPES;

import dev.docket.core.Message;
import dev.docket.core.Rejection;
import org.jspecify.annotations.Nullable;

/**
 * Attached to a case that holds one observation: its value in the concept's field, and the day on
 * which it was recorded in {@code visit_date}.
 *
 * @param fault why its value or day cannot be used. That matters only if she is pregnant, which
 *     cannot be told from one row.
 * @param pressure the text of a blood pressure, for which there is no such field; else empty
 */
public record Observation(
    Concept concept, Provenance provenance, @Nullable Rejection fault, String pressure) {

  /** Why an observation that was cancelled is context. */
  public static final Message WITHDRAWN = VISIT_SHAPES.get("withdrawn");

  /** Why one whose code is not known is. */
  public static final Message OTHER_CODE = VISIT_SHAPES.get("other-code");
}
