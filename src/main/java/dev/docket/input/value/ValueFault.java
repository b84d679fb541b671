package dev.docket.input.value;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Why a text is not a value. Readers return it in place of the value, because an exception for each
 * bad cell would make a bad file many times slower than a good one.
 */
public final class ValueFault {
  private final String code;
  private final Object[] details;
  private final @Nullable Message reason;

  ValueFault(String code, Object... details) {
    this.code = code;
    this.details = details;
    this.reason = null;
  }

  /** Holds the reason that is already in words. */
  public ValueFault(Message reason) {
    this.code = reason.code();
    this.details = new Object[0];
    this.reason = reason;
  }

  public String code() {
    return code;
  }

  /** Words the fault for the field and the text that had it. */
  public Message explain(String field, String text) {
    if (reason != null) {
      return reason;
    }
    return INPUT.get(code, ArrayUtils.insert(0, details, field, Messages.excerpt(text)));
  }
}
