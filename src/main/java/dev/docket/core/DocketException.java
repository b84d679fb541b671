package dev.docket.core;

import org.jspecify.annotations.Nullable;

/** A fault that stops a whole job and that a person can act on. A bad record is never one. */
public abstract sealed class DocketException extends RuntimeException
    permits SetupException, AbortException {
  private static final long serialVersionUID = 1;

  private final transient Message reason;

  DocketException(Message reason, @Nullable Throwable cause) {
    super(null, cause);
    this.reason = reason;
  }

  public Message reason() {
    return reason;
  }

  @Override
  public String getMessage() {
    return reason.toString();
  }
}
