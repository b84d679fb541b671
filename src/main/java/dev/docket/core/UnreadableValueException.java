package dev.docket.core;

/**
 * A text that a {@link Field.Reader} cannot make a value of. It is an ordinary event, so it records
 * no stack trace.
 */
public final class UnreadableValueException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Message reason;

  /** Makes one whose reason becomes a {@link Rejection#reason()}. */
  public UnreadableValueException(Message reason) {
    super(reason.code(), null, false, false);
    this.reason = reason;
  }

  public Message reason() {
    return reason;
  }
}
