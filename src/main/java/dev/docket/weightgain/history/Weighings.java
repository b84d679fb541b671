package dev.docket.weightgain.history;

import static java.util.Objects.requireNonNull;

import dev.docket.weightgain.Rules;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A pregnancy's visits, in order of date. Each is assessed when first asked for, as a night needs
 * only the last two or three.
 */
final class Weighings extends AbstractList<Weighing> implements RandomAccess {
  private final List<Visit> visits;
  private final @Nullable Weight firstEarlyWeight;
  private final Rules rules;
  private final @Nullable Weighing[] assessed;

  /** Takes completed visits, and the weight that stands in for a missing weight before. */
  Weighings(List<Visit> visits, @Nullable Weight firstEarlyWeight, Rules rules) {
    this.visits = visits;
    this.firstEarlyWeight = firstEarlyWeight;
    this.rules = rules;
    assessed = new Weighing[visits.size()];
  }

  @Override
  public Weighing get(int index) {
    return index == 0 ? alone(0) : alone(index).after(alone(index - 1));
  }

  @Override
  public int size() {
    return visits.size();
  }

  LocalDate date(int index) {
    return requireNonNull(visits.get(index).date());
  }

  List<Weighing> upTo(LocalDate day) {
    int count = size();
    while (count > 0 && date(count - 1).isAfter(day)) {
      count--;
    }
    return subList(0, count);
  }

  private Weighing alone(int index) {
    Weighing weighing = assessed[index];
    if (weighing == null) {
      Visit visit = visits.get(index);
      boolean estimated = visit.preWeight() == null && firstEarlyWeight != null;
      Visit whole = estimated ? visit.withPreWeight(firstEarlyWeight) : visit;
      weighing =
          new Weighing(date(index), whole, Weighing.assess(rules, whole, estimated), null, null);
      assessed[index] = weighing;
    }
    return weighing;
  }
}
