package dev.docket.messages;

import dev.docket.core.Messages;

/** docket's own messages, by subject. An evaluator and its drawings keep theirs beside them. */
public final class Bundles {
  /** Reading files. */
  public static final Messages INPUT = Messages.of(Bundles.class, "input");

  /** Job files, the runner and run folders. */
  public static final Messages JOB = Messages.of(Bundles.class, "job");

  /** The command line. */
  public static final Messages CLI = Messages.of(Bundles.class, "cli");

  /** The reports of any evaluator. */
  public static final Messages REPORT = Messages.of(Bundles.class, "report");

  /** A clinic's records on their way into the history. */
  public static final Messages CLINIC = Messages.of(Bundles.class, "clinic");

  /** The history's file. */
  public static final Messages STORE = Messages.of(Bundles.class, "store");

  /** Wide sheets, long tables and FHIR. */
  public static final Messages VISIT_SHAPES = Messages.of(Bundles.class, "visit-shapes");

  /** The follow-up list and its reasons. */
  public static final Messages FOLLOW_UP = Messages.of(Bundles.class, "follow-up");

  /** The list's page, the worksheet and a patient's record. */
  public static final Messages LIST_PAGE = Messages.of(Bundles.class, "list-page");

  /** The monthly review. */
  public static final Messages REVIEW = Messages.of(Bundles.class, "review");

  /** Lists of animals and labelled sheets. */
  public static final Messages PEN_SHAPES = Messages.of(Bundles.class, "pen-shapes");

  /** Orders for puzzles. */
  public static final Messages GENERATOR = Messages.of(Bundles.class, "generator");

  /** The puzzle book. */
  public static final Messages BOOK = Messages.of(Bundles.class, "book");

  private Bundles() {}
}
