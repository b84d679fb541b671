package dev.docket.input.shape;

import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.bind.Header;
import org.jspecify.annotations.Nullable;

/** The case or the rejection that some cells make, held so that a shape can look at it first. */
public class Captured implements Records {
  private @Nullable Case subject;
  private @Nullable Rejection rejection;

  /** Binds cells of a row. While the row is only being looked at, nothing is captured. */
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
    return subject != null && rejection == null && values() == 0;
  }

  /** Counts the fields that have a value; 0 unless the cells made a case. */
  public int values() {
    Case made = rejection == null ? subject : null;
    return made == null
        ? 0
        : (int)
            made.declaration().fields().stream().filter(field -> made.find(field) != null).count();
  }

  /** Gives out the rejection, or else the case with something attached. */
  public void passOn(Object attachment, Records out) {
    if (rejection != null) {
      out.reject(rejection);
    } else if (subject != null) {
      out.add(subject.attach(attachment));
    }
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
