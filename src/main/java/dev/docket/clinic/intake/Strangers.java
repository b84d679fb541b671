package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.intake.ClinicRecord.Row;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Patient;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Counts the calls and outcomes whose key leads to no pregnancy. The key is probably mistyped, and
 * then the woman who was meant stays on the list.
 */
final class Strangers {
  private long count;
  private @Nullable Origin first;

  /** Returns the file and line of each such record among a patient's. Any thread may ask. */
  static List<Origin> among(List<Row> records, Patient patient) {
    for (Entry entry : patient.entries()) {
      if (entry.isWeighing()
          || (entry.start() != null && entry.facts().statedOn() == null)
          || entry.roster() != null) {
        return List.of();
      }
    }
    return records.stream()
        .filter(record -> record.rejection() == null)
        .filter(
            record ->
                record.call() != null
                    || record.facts().outcome() != null
                    || record.has(Row.IN_WORKSHEET))
        .map(Row::origin)
        .toList();
  }

  void add(List<Origin> origins) {
    count += origins.size();
    first = first == null ? origins.get(0) : first;
  }

  Optional<Message> notice() {
    return Optional.ofNullable(first)
        .map(origin -> CLINIC.get("strangers", count, origin.file(), Long.toString(origin.line())));
  }
}
