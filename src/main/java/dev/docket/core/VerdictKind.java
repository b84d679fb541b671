package dev.docket.core;

import org.jspecify.annotations.Nullable;

/**
 * One of the verdicts that an evaluator can give, such as {@code normal}.
 *
 * <p>Every run uses it as a key, and linking a record's implicit {@code equals} and {@code
 * hashCode} costs a small job a tenth of its time, so they are written out.
 */
public record VerdictKind(String name, Severity severity) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof VerdictKind kind && name.equals(kind.name) && severity == kind.severity;
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
