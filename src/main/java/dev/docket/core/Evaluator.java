package dev.docket.core;

import java.util.List;

/**
 * One kind of case and its rules. An implementation is a public class named in {@code
 * META-INF/services/dev.docket.core.Evaluator}. Every one is made at start-up, so it should load
 * its tables only when a case needs them.
 */
public interface Evaluator {
  /** Returns the declaration, the same object each time. */
  Declaration declaration();

  /**
   * Returns the rules under these options.
   *
   * @throws SetupException if the options make no sense together, or a table is wrong
   */
  Judge configure(Options options);

  /** Tells whether its cases are about people. A run that holds one is for its owner only. */
  default boolean isPersonal() {
    return true;
  }

  /** Looks at a table's first rows, and settles or asks what its header leaves in doubt. */
  default void examine(Sample sample) {}

  /** Returns the problem's own text formats, which are tried on files that have no header. */
  default List<TextFormat> formats() {
    return List.of();
  }
}
