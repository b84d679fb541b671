package dev.docket.core;

/** The arguments or the job are wrong, so nothing ran (exit status 2). */
public final class SetupException extends DocketException {
  private static final long serialVersionUID = 1;

  public SetupException(Message reason) {
    super(reason, null);
  }
}
