package dev.docket.core;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One record, typed and bound to an evaluator's fields. A field is absent (the record has no such
 * column or key), empty, or has a value.
 */
public final class Case {
  /** Stands among the values for a field that is there but empty. Null stands for an absent one. */
  public static final Object EMPTY = new Object();

  /** Stands for a field that is empty because its cell says "does not know". */
  public static final Object UNKNOWN = new Object();

  private final Layout layout;
  private final Origin origin;
  private final String id;
  private final @Nullable Object[] values;
  private final List<String> carried;
  private final List<Message> warnings;
  private final @Nullable Object attachment;

  /**
   * Makes a case, which keeps {@code values}: the caller must not change them afterwards.
   *
   * @param values one for each of {@link Declaration#fields()}, of that field's type
   */
  public Case(
      Layout layout, Origin origin, String id, @Nullable Object[] values, List<String> carried) {
    this(layout, origin, id, values, carried, List.of(), null);
  }

  private Case(
      Layout layout,
      Origin origin,
      String id,
      @Nullable Object[] values,
      List<String> carried,
      List<Message> warnings,
      @Nullable Object attachment) {
    this.layout = layout;
    this.origin = origin;
    this.id = id;
    this.values = values;
    this.carried = carried;
    this.warnings = warnings;
    this.attachment = attachment;
  }

  /** Returns a case with every field absent, to be filled by {@link #with}. */
  public static Case blank(Declaration declaration, Origin origin, String id) {
    return new Case(
        new Layout(declaration), origin, id, new Object[declaration.fieldCount()], List.of());
  }

  public Declaration declaration() {
    return layout.declaration();
  }

  public Origin origin() {
    return origin;
  }

  /** Returns the id as typed; empty if the record has none. */
  public String id() {
    return id;
  }

  /** Returns the text of one of the job's {@link Carried#columns()}; empty if there is none. */
  public String carried(int index) {
    return index < carried.size() ? carried.get(index) : "";
  }

  /** Tells whether the record has a column or key for the field, even an empty one. */
  public boolean mentions(Field<?> field) {
    return values[layout.indexOf(field)] != null;
  }

  /** Returns the value of a field; null if it is absent or empty. */
  @SuppressWarnings("unchecked") // The constructor and with() require each field's own type.
  public <T> @Nullable T find(Field<T> field) {
    Object value = values[layout.indexOf(field)];
    return value == EMPTY || value == UNKNOWN ? null : (T) value;
  }

  /** Tells whether the cell of a measurement says that whoever was asked does not know. */
  public boolean isUnknown(Field<?> field) {
    return values[layout.indexOf(field)] == UNKNOWN;
  }

  /** Returns the value of a required field. */
  public <T> T get(Field<T> field) {
    T value = find(field);
    if (value == null) {
      throw new IllegalStateException("the case has no " + field);
    }
    return value;
  }

  /** Returns this case with one field replaced; null makes it empty. */
  public <T> Case with(Field<T> field, @Nullable T value) {
    @Nullable Object[] changed = values.clone();
    changed[layout.indexOf(field)] = value == null ? EMPTY : value;
    return new Case(layout, origin, id, changed, carried, warnings, attachment);
  }

  /** Returns what was found wrong in reading it. These follow the warnings of its verdict. */
  public List<Message> warnings() {
    return warnings;
  }

  /** Returns this case with these warnings in place of its own. */
  public Case withWarnings(List<Message> found) {
    return new Case(layout, origin, id, values, carried, found, attachment);
  }

  /** Returns this case with something that its source knows and its evaluator may use. */
  public Case attach(Object knowledge) {
    return new Case(layout, origin, id, values, carried, warnings, knowledge);
  }

  /** Returns what the source attached, if it is of this type. */
  public <T> Optional<T> attachment(Class<T> type) {
    return type.isInstance(attachment) ? Optional.of(type.cast(attachment)) : Optional.empty();
  }
}
