package dev.docket.clinic.intake.observations;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.timeline.CompletedVisit;
import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.FactsCodec;
import dev.docket.core.Quantity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was decided for one observation.
 *
 * @param completed with a history, its own record; without one, a weighing with all that it
 *     borrowed
 * @param height the height of its own record, as it was typed
 * @param labels its patient's id, then the texts of the job's carried columns
 */
record Decision(
    long place,
    Role role,
    int fingerprint,
    CompletedVisit completed,
    @Nullable Quantity height,
    List<String> labels) {
  private static final List<Role> ROLES = List.of(Role.values());

  /** The place comes first, so that the bytes sort in input order. */
  void write(ByteWriter out) {
    FactsCodec.write(completed.visit(), out.ordered(place).choice(role).signed(fingerprint));
    ObservationCodec.writeHeight(height, out.count(completed.marks()));
    ObservationCodec.writeTexts(labels, out);
  }

  static long placeOf(byte[] packed) {
    return new ByteReader(packed).ordered();
  }

  static Decision read(byte[] packed) {
    ByteReader in = new ByteReader(packed);
    return new Decision(
        in.ordered(),
        requireNonNull(in.choice(ROLES)),
        (int) in.signed(),
        new CompletedVisit(FactsCodec.readVisit(in), in.count()),
        ObservationCodec.readHeight(in),
        in.list(ByteReader::text));
  }
}
