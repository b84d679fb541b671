package dev.docket.weightgain.history;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of a row to insert, in the order of its table's columns. */
final class Values {
  private final List<@Nullable Object> values = new ArrayList<>();

  Values add(@Nullable Object first, @Nullable Object... more) {
    values.add(first);
    Collections.addAll(values, more);
    return this;
  }

  @Nullable Object[] toArray() {
    return values.toArray();
  }
}
