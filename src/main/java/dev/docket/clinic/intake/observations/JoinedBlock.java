package dev.docket.clinic.intake.observations;

import static dev.docket.messages.Bundles.CLINIC;
import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.Patient;
import dev.docket.clinic.shape.observations.Observation;
import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.shape.ForwardingRecords;
import dev.docket.input.shape.filter.RowFilter;
import dev.docket.weightgain.Assessment;
import dev.docket.weightgain.Measurements;
import java.util.Map;

/**
 * A block of observations, each of which becomes what was decided for it.
 *
 * @param decisions by the place of each observation in the block, from 0
 */
record JoinedBlock(Block observations, Map<Long, byte[]> decisions, JoinSettings settings)
    implements Block {
  /** About how many bytes a decision takes while it waits. */
  private static final int DECISION_BYTES = 150;

  @Override
  public void parse(Records out) {
    observations.parse(new Applying(out));
  }

  @Override
  public long size() {
    return observations.size() + (long) DECISION_BYTES * decisions.size();
  }

  private final class Applying extends ForwardingRecords {
    private final JoinedCases cases = new JoinedCases();
    private long place;

    Applying(Records out) {
      super(out);
    }

    @Override
    public void add(Case subject) {
      Observation observation = subject.attachment(Observation.class).orElse(null);
      if (observation == null) {
        out.add(subject);
        return;
      }
      byte[] packed = decisions.get(place++);
      if (packed == null) {
        out.context(CLINIC.get(Role.NO_PREGNANCY.code()));
        return;
      }
      Decision decision = Decision.read(packed);
      if (decision.fingerprint() == ObservationReader.fingerprint(subject)) {
        apply(decision, subject, observation);
      } else {
        out.reject(changed(subject));
      }
    }

    private void apply(Decision decision, Case subject, Observation observation) {
      String id = decision.labels().get(0);
      switch (decision.role()) {
        case WEIGHING, RECORD -> handOn(cases.of(subject, decision), decision);
        case WITHDRAWN -> out.context(Observation.WITHDRAWN);
        case FILTERED_OUT -> out.context(RowFilter.CAUSE);
        case FAULTY -> {
          Rejection fault =
              new ObservationReader(settings.reader()).check(subject, observation).fault();
          Rejection why = requireNonNullElse(fault, changed(subject));
          out.reject(
              new Rejection(why.origin(), id, why.field(), why.value(), why.reason(), why.raw()),
              cases.of(subject, decision));
        }
        case TWO_PEOPLE, TOO_MANY_OBSERVATIONS -> {
          String shown = Messages.excerpt(id);
          Message why = CLINIC.get(decision.role().code(), shown, Patient.MOST_RECORDS);
          out.reject(new Rejection(subject.origin(), id, "id", shown, why, ""));
        }
        default -> out.context(CLINIC.get(decision.role().code()));
      }
    }

    private void handOn(Case joined, Decision decision) {
      if (settings.history().isPresent()) {
        out.add(joined);
        return;
      }
      Assessment found = decision.completed().assess(settings.rules().assessment());
      out.add(joined.attach(Measurements.withDoubts(found, joined)));
    }

    private static Rejection changed(Case subject) {
      return Rejection.of(subject, "", "", CLINIC.get("observation-changed"));
    }
  }
}
