package dev.docket.core;

import java.util.Arrays;
import java.util.List;

/** Where each field of one evaluator stands among a case's values. Make it once and share it. */
public final class Layout {
  private static final int UNDECLARED = -1;

  private final Declaration declaration;

  /** The place of each field, by its serial number. */
  private final int[] places;

  public Layout(Declaration declaration) {
    this.declaration = declaration;
    List<Field<?>> fields = declaration.fields();
    int last = 0;
    for (Field<?> field : fields) {
      last = Math.max(last, field.serial);
    }
    places = new int[last + 1];
    Arrays.fill(places, UNDECLARED);
    for (int i = 0; i < fields.size(); i++) {
      places[fields.get(i).serial] = i;
    }
  }

  public Declaration declaration() {
    return declaration;
  }

  /** Returns the field's place in {@link Declaration#fields()}. */
  public int indexOf(Field<?> field) {
    int place = field.serial < places.length ? places[field.serial] : UNDECLARED;
    if (place == UNDECLARED) {
      throw new IllegalArgumentException(declaration.name() + " does not declare " + field);
    }
    return place;
  }
}
