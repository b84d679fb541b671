package dev.docket.pens;

import dev.docket.core.Case;
import dev.docket.core.Rejection;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Which of a reserve's layouts a case is. A list of animals or a labelled sheet attaches it; any
 * other layout is the only round of a reserve that is named by its id.
 *
 * @param reserve the reserve's name; empty if it has none
 * @param day null if neither a column nor the file's name gives one
 * @param superseded whether the run has a newer round of this reserve
 */
public record Round(String reserve, @Nullable LocalDate day, boolean superseded) {
  public static Round of(Case subject) {
    return subject.attachment(Round.class).orElseGet(() -> new Round(subject.id(), null, false));
  }

  public static Round of(Rejection rejection) {
    return rejection.attachment() instanceof Round round
        ? round
        : new Round(rejection.id(), null, false);
  }
}
