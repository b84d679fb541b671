package dev.docket.input.value;

import dev.docket.core.Message;
import dev.docket.core.Messages;

/**
 * Why a text is not a value. Readers return it in place of the value, because an exception for each
 * bad cell would make a bad file many times slower than a good one.
 */
public final class Fault {
  private final String code;
  private final Object[] details;

  Fault(String code, Object... details) {
    this.code = code;
    this.details = details;
  }

  String code() {
    return code;
  }

  /** Words the fault for the field and the text that had it. */
  public Message explain(String field, String text) {
    Object[] arguments = new Object[details.length + 2];
    arguments[0] = field;
    arguments[1] = Messages.excerpt(text);
    System.arraycopy(details, 0, arguments, 2, details.length);
    return Text.VALUE.get(code, arguments);
  }
}
