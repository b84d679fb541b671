package dev.docket.lightsout;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Rejection;

/** A value that could be read, but does not fit the rest of its case. */
final class MisfitException extends Exception {
  private static final long serialVersionUID = 1;

  private final String field;
  private final transient Object value;
  private final transient Message reason;

  MisfitException(Field<?> field, Object value, String code, Object... arguments) {
    super(code, null, false, false);
    this.field = field.name();
    this.value = value;
    this.reason = LightsOutMessages.get(code, arguments);
  }

  Message reason() {
    return reason;
  }

  Rejection reject(Case subject) {
    return Rejection.of(subject, field, value, reason);
  }
}
