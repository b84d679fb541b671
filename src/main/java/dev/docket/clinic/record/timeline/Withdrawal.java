package dev.docket.clinic.record.timeline;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Roster;
import dev.docket.core.Decimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A weighing that does not count.
 *
 * @param deletedBy the roster that showed it to be deleted at the source; null if someone withdrew
 *     it
 */
public record Withdrawal(Entry entry, @Nullable Roster deletedBy) {
  public LocalDate date() {
    return requireNonNull(entry.date());
  }

  public Decimal kg() {
    return requireNonNull(entry.visit().weight()).kg();
  }
}
