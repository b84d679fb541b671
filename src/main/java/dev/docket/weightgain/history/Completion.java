package dev.docket.weightgain.history;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Case;
import dev.docket.core.Field;
import dev.docket.core.Layout;
import dev.docket.core.Records;
import dev.docket.weightgain.BadValueException;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Warning;
import dev.docket.weightgain.Weight;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives each of the run's visits what the history knows of it. It runs on the reading thread. */
final class Completion {
  private static final Layout LAYOUT = new Layout(HistoryEvaluator.DECLARATION);

  private final RunVisits visits;
  private final Admission admission;
  private final Doubts doubts;
  private final Set<String> filled = new HashSet<>();

  Completion(RunVisits visits, Admission admission, Doubts doubts) {
    this.visits = visits;
    this.admission = admission;
    this.doubts = doubts;
  }

  /** Returns how to pass a weight-gain case on: as a completed visit, context or a rejection. */
  Consumer<Records> of(Case subject) {
    try {
      Admission.Admitted admitted = admission.admit(subject);
      doubts.refuseIfDoubted(admitted.key());
      if (admitted.visit().weight() == null) {
        return Records::context;
      }
      Case completed = complete(subject, admitted.key(), admitted.visit());
      return out -> out.add(completed);
    } catch (BadValueException e) {
      return out -> out.reject(e.rejecting(subject));
    }
  }

  /** Returns the kept and group columns that were empty for every visit; none without a visit. */
  List<String> neverFilled() {
    return filled.isEmpty()
        ? List.of()
        : admission.settings().carried().columns().stream()
            .filter(column -> !filled.contains(column))
            .distinct()
            .toList();
  }

  private Case complete(Case subject, String key, Visit given) throws BadValueException {
    RunVisits.Found known = visits.find(key, requireNonNull(given.date()));
    if (known == null) {
      throw new BadValueException(Text.HISTORY, "arrived-late", "", "");
    }
    Weighing weighing = known.weighing();
    Weight stored = weighing.visit().weight();
    boolean corrected = stored != null && !stored.kg().equals(requireNonNull(given.weight()).kg());
    return labelled(subject, known.labels())
        .attach(corrected ? weighing.with(Warning.CORRECTED_WEIGHT) : weighing);
  }

  /** Fills the kept and group columns that the record lacks, such as a name from another file. */
  private Case labelled(Case subject, Labels labels) {
    List<String> texts = new ArrayList<>();
    for (String column : admission.settings().carried().columns()) {
      String own = subject.carried(texts.size());
      String text = own.isBlank() ? labels.get(column) : own;
      texts.add(text);
      if (!text.isEmpty()) {
        filled.add(column);
      }
    }
    List<Field<?>> fields = LAYOUT.declaration().optional();
    @Nullable Object[] values = new Object[fields.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = subject.find(fields.get(i));
    }
    return new Case(LAYOUT, subject.origin(), subject.id(), values, texts);
  }
}
