package dev.docket.core;

/** Where each field of one evaluator stands among a case's values. Make it once and share it. */
public final class Layout {
  private final Declaration declaration;
  private final Field<?>[] fields;

  public Layout(Declaration declaration) {
    this.declaration = declaration;
    this.fields = declaration.fields().toArray(new Field<?>[0]);
  }

  public Declaration declaration() {
    return declaration;
  }

  /** Returns the field's place in {@link Declaration#fields()}. */
  public int indexOf(Field<?> field) {
    for (int i = 0; i < fields.length; i++) {
      if (fields[i] == field) {
        return i;
      }
    }
    throw new IllegalArgumentException(declaration.name() + " does not declare " + field);
  }
}
