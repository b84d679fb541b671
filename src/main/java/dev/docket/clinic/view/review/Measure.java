package dev.docket.clinic.view.review;

import dev.docket.clinic.review.Indicator;
import dev.docket.clinic.review.IndicatorCounts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What one of the page's charts shows, in the order of the page. */
public enum Measure {
  WEIGHED(Indicator.WEIGHED),
  GAIN(Indicator.EXCESSIVE),
  EARLY_START(Indicator.EARLY_START),
  SEVEN_WEIGHINGS(Indicator.SEVEN_WEIGHINGS),
  REACHED(Indicator.ACT_REACHED),
  WOMEN(Indicator.WOMEN),
  ENDED(Indicator.ENDED);

  private final Indicator lead;

  Measure(Indicator lead) {
    this.lead = lead;
  }

  /** Returns those that are shares, by which teams can be compared. */
  public static List<Measure> shares() {
    return List.of(WEIGHED, GAIN, EARLY_START, SEVEN_WEIGHINGS, REACHED);
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the indicator whose figure is printed. */
  Indicator lead() {
    return lead;
  }

  /** Returns the indicators that its bar stacks, from the base. */
  List<Indicator> parts() {
    return switch (this) {
      case GAIN -> List.of(lead, Indicator.NORMAL, Indicator.INSUFFICIENT, Indicator.UNRATED);
      case ENDED -> List.of(lead, Indicator.EXCLUDED);
      default -> List.of(lead);
    };
  }

  /** Returns what it is a share of; empty for a plain count. */
  Optional<Indicator> whole() {
    return switch (this) {
      case WEIGHED -> Optional.of(Indicator.WOMEN);
      case GAIN -> Optional.of(Indicator.WEIGHED);
      case EARLY_START, SEVEN_WEIGHINGS -> Optional.of(Indicator.ENDED);
      case REACHED -> Optional.of(Indicator.ACT);
      case WOMEN, ENDED -> Optional.empty();
    };
  }

  /** Tells whether an estimate of it needs a history that has seen each pregnancy whole. */
  boolean spansPregnancy() {
    return this == EARLY_START || this == SEVEN_WEIGHINGS;
  }

  /** Returns for how many of some ended pregnancies e-SUS gave no count of its own. */
  long estimated(IndicatorCounts counts) {
    Indicator given =
        this == EARLY_START ? Indicator.EARLY_START_FROM_ESUS : Indicator.SEVEN_WEIGHINGS_FROM_ESUS;
    return spansPregnancy() ? counts.get(Indicator.ENDED) - counts.get(given) : 0;
  }

  /** Tells whether it counts events, so that a period's months can be added up. */
  boolean addsUp() {
    return spansPregnancy() || this == REACHED;
  }

  /** Tells whether a low share shows a lack of care. How much women gain does not. */
  boolean ratesCare() {
    return this == WEIGHED || addsUp();
  }
}
