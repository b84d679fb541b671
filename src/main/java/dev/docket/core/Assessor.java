package dev.docket.core;

/** An evaluator as one job has set it up: what it declares, the options in force, its rules. */
public record Assessor(Evaluator evaluator, Options options, Judge judge) {
  /**
   * Configures an evaluator.
   *
   * @throws SetupException if it refuses the options
   */
  public static Assessor of(Evaluator evaluator, Options options) {
    return new Assessor(evaluator, options, evaluator.configure(options));
  }

  public Declaration declaration() {
    return evaluator.declaration();
  }

  public String name() {
    return declaration().name();
  }
}
