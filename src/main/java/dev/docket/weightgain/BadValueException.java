package dev.docket.weightgain;

import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import java.util.ArrayList;
import java.util.List;

/** A value that cannot be right. It is an ordinary event, so it records no stack trace. */
public final class BadValueException extends Exception {
  private static final long serialVersionUID = 1;

  private final String field;
  private final String value;
  private final transient Message reason;

  /** Makes one whose reason has the field, the value and then {@code more} as its arguments. */
  public BadValueException(
      Messages bundle, String code, String field, Object value, Object... more) {
    super(code, null, false, false);
    List<Object> arguments = new ArrayList<>();
    arguments.add(field);
    arguments.add(value instanceof String text ? Messages.excerpt(text) : value);
    arguments.addAll(List.of(more));
    this.field = field;
    this.value = value.toString();
    this.reason = new Message(bundle, code, List.copyOf(arguments));
  }

  public Rejection rejecting(Case subject) {
    return rejecting(subject.origin(), subject.id());
  }

  public Rejection rejecting(Origin origin, String id) {
    return new Rejection(origin, id, field, Messages.excerpt(value), reason, "");
  }
}
