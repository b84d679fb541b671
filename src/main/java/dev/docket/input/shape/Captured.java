package dev.docket.input.shape;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.bind.Header;
import org.jspecify.annotations.Nullable;

/** The case or the rejection that some cells make, held so that a shape can look at it first. */
public final class Captured implements Records {
  private @Nullable Case subject;
  private @Nullable Rejection rejection;

  private Captured() {}

  /** Binds cells of a row. While the file is only being looked ahead in, nothing is captured. */
  public static Captured from(TableRow row, Header header, String[] cells) {
    Captured captured = new Captured();
    row.bind(header, cells, row.origin(), captured);
    return captured;
  }

  /** Returns the case; after a rejection, the fields that could be read. */
  public @Nullable Case subject() {
    return subject;
  }

  public @Nullable Rejection rejection() {
    return rejection;
  }

  /** Tells whether the cells made a case in which no field has a value. */
  public boolean isBlank() {
    if (subject == null || rejection != null) {
      return false;
    }
    for (Field<?> field : subject.declaration().fields()) {
      if (subject.find(field) != null) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void add(Case made) {
    subject = made;
  }

  @Override
  public void reject(Rejection made) {
    rejection = made;
  }

  @Override
  public void reject(Rejection made, Case readable) {
    rejection = made;
    subject = readable;
  }

  @Override
  public void context() {}

  @Override
  public void skip(Origin origin, Message why) {}
}
