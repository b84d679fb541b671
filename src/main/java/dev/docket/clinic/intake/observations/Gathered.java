package dev.docket.clinic.intake.observations;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.FactsCodec;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.clinic.shape.observations.Provenance;
import java.util.List;

/**
 * An observation on its way through the temporary store.
 *
 * @param place its place in the run; see {@link Gathering#place}
 * @param fingerprint see {@link ObservationReader#fingerprint}
 * @param from less its references, which have done their work
 * @param labels its id, then the texts of the job's carried columns
 */
record Gathered(
    long place, Observed observed, int fingerprint, Provenance from, List<String> labels) {
  private static final List<Concept> CONCEPTS = List.of(Concept.values());
  private static final List<Observed.Soundness> SOUNDNESS = List.of(Observed.Soundness.values());

  void write(ByteWriter out) {
    out.ordered(place).choice(observed.concept).date(observed.day).choice(observed.soundness);
    FactsCodec.write(observed.visit, out);
    ObservationCodec.writeHeight(observed.height, out);
    ObservationCodec.writeTexts(labels, out.signed(fingerprint));
    out.text(from.server()).text(from.resource()).signed(from.version());
  }

  static Gathered read(ByteReader in) {
    long place = in.ordered();
    Observed observed =
        new Observed(
            requireNonNull(in.choice(CONCEPTS)),
            in.dateOrNull(),
            requireNonNull(in.choice(SOUNDNESS)),
            FactsCodec.readVisit(in));
    observed.height = ObservationCodec.readHeight(in);
    int fingerprint = (int) in.signed();
    List<String> labels = in.list(ByteReader::text);
    Provenance from = new Provenance(List.of(), in.text(), in.text(), in.signed());
    return new Gathered(place, observed, fingerprint, from, labels);
  }
}
