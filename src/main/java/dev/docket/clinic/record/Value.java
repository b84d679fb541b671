package dev.docket.clinic.record;

import dev.docket.weightgain.Visit;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value of a record that another record can correct. {@link Precedence} ranks each by itself. */
public enum Value {
  WEIGHT,
  PRE_WEIGHT,
  HEIGHT,
  DATING,
  FETUSES,
  END_DATE;

  /** A history stores their arrivals in this order, so a new value goes last. */
  static final List<Value> ALL = List.of(values());

  /** Returns what a record says of it, to be compared with another's; null if it says nothing. */
  public @Nullable Object in(Facts facts) {
    Visit visit = facts.visit();
    return switch (this) {
      case WEIGHT -> visit.weight() == null ? null : visit.weight().kg();
      case PRE_WEIGHT -> visit.preWeight() == null ? null : visit.preWeight().kg();
      case HEIGHT -> visit.heightM();
      case DATING ->
          facts.start() == null ? null : Arrays.asList(facts.start(), facts.dating().lmp());
      case FETUSES -> visit.fetuses();
      case END_DATE -> visit.endDate();
    };
  }
}
