package dev.docket.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A record that got no verdict, and why.
 *
 * @param field the field at fault; empty if the fault is the whole record's
 * @param value the value at fault, shortened if long; empty if there is none
 * @param reason a whole sentence that names the field and the value, and says what to do. Its code
 *     is the rejection's code, and the key {@code rejection.CODE} in its bundle is a short heading.
 * @param raw the text of a line that could not be parsed; else empty
 * @param group the {@code groupBy} value whose own reports may show it; empty if that is not known
 * @param attachment what its source had {@linkplain Case#attach attached} to the record, if
 *     anything
 */
public record Rejection(
    Origin origin,
    String id,
    String field,
    String value,
    Message reason,
    String raw,
    String group,
    @Nullable Object attachment)
    implements Outcome {
  private static final int LONGEST_HEADER = 120;

  public Rejection(
      Origin origin,
      String id,
      String field,
      String value,
      Message reason,
      String raw,
      String group) {
    this(origin, id, field, value, reason, raw, group, null);
  }

  public Rejection(
      Origin origin, String id, String field, String value, Message reason, String raw) {
    this(origin, id, field, value, reason, raw, "");
  }

  /** Returns this rejection as one of a group. */
  public Rejection in(String other) {
    return new Rejection(origin, id, field, value, reason, raw, other, attachment);
  }

  /** Returns this rejection with something that its source knows. */
  public Rejection attach(@Nullable Object knowledge) {
    return new Rejection(origin, id, field, value, reason, raw, group, knowledge);
  }

  /** Rejects a case for one of its values. */
  public static Rejection of(Case subject, String field, Object value, Message reason) {
    return new Rejection(
            subject.origin(), subject.id(), field, Messages.excerpt(value.toString()), reason, "")
        .attach(subject.attachment(Object.class).orElse(null));
  }

  /**
   * Returns the header of the column at fault, if one column alone fed the field; else the field.
   *
   * @param headers those that feed each field. One that names no unit is under the field's stem.
   */
  public String header(Map<String, List<String>> headers) {
    List<String> fed =
        headers.getOrDefault(
            field, headers.getOrDefault(StringUtils.substringBeforeLast(field, "_"), List.of()));
    return fed.size() == 1 ? Messages.excerpt(fed.get(0), LONGEST_HEADER) : field;
  }

  /** Returns this rejection with a reason that names the {@link #header} in place of the field. */
  public Rejection explainedBy(Map<String, List<String>> headers) {
    List<Object> arguments = new ArrayList<>(reason.arguments());
    if (arguments.indexOf(field) == 0) {
      arguments.set(0, header(headers));
    }
    Message reworded = new Message(reason.bundle(), reason.code(), arguments);
    return new Rejection(origin, id, field, value, reworded, raw, group, attachment);
  }
}
