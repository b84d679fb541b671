package dev.docket.core;

/** The run cannot finish, so nothing is published (exit status 3). */
public final class AbortException extends DocketException {
  private static final long serialVersionUID = 1;

  public AbortException(Message reason) {
    super(reason, null);
  }

  public AbortException(Message reason, Throwable cause) {
    super(reason, cause);
  }
}
