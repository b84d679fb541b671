package dev.docket.pens.shape;

import static dev.docket.messages.Bundles.PEN_SHAPES;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;

/** Says why a reserve cannot be read, and where. */
final class PlacementFault extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Origin origin;
  private final transient Message reason;
  private final String field;
  private final String value;

  /** The message's first argument is the value, and the details follow. */
  PlacementFault(Origin origin, String field, String value, String code, Object... details) {
    super(code, null, false, false);
    this.origin = origin;
    this.field = field;
    this.value = Messages.excerpt(value);
    Object[] arguments = ArrayUtils.insert(0, details, value);
    Arrays.setAll(
        arguments, i -> arguments[i] instanceof String s ? Messages.excerpt(s) : arguments[i]);
    this.reason = PEN_SHAPES.get(code, arguments);
  }

  Rejection rejection(String reserve) {
    return new Rejection(origin, reserve, field, value, reason, "");
  }
}
