package dev.docket.job;

import java.util.Objects;

/** docket's own version. */
public final class Version {
  private Version() {}

  /** Returns the version in the jar's manifest, or "development" for classes outside a jar. */
  public static String current() {
    return Objects.requireNonNullElse(
        Version.class.getPackage().getImplementationVersion(), "development");
  }
}
