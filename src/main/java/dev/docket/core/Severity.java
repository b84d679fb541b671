package dev.docket.core;

/** How much a verdict calls for a person, from least to most. */
public enum Severity {
  /** Nothing to do. */
  FINE,
  /** The case could not be judged. */
  UNKNOWN,
  /** Something should be done. */
  ATTENTION,
  /** Something is wrong that the evaluator cannot mend. */
  SERIOUS
}
