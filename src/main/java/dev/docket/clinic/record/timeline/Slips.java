package dev.docket.clinic.record.timeline;

import dev.docket.core.Decimal;
import dev.docket.weightgain.Fields;
import java.util.ArrayList;
import java.util.List;

/** The common ways in which a weight is mistyped. */
final class Slips {
  private static final Decimal HUNDRED = Decimal.of(100);
  private static final Decimal KG_A_POUND = Fields.POUND.inBase();

  private Slips() {}

  /** Returns the weights that one slip would turn into this one. */
  static List<Decimal> behind(Decimal typed) {
    List<Decimal> meant = new ArrayList<>();
    meant.add(swapped(typed, 0));
    meant.add(swapped(typed, 1));
    meant.removeIf(typed::equals);
    // A leading 1 too many or too few, or pounds in a column of kilograms.
    meant.add(typed.isLessThan(HUNDRED) ? typed.plus(HUNDRED) : typed.minus(HUNDRED));
    meant.add(typed.times(KG_A_POUND).round(1));
    return meant;
  }

  /** Swaps a digit with the one to its left, if it has one. The units are at place 0. */
  static Decimal swapped(Decimal typed, int place) {
    StringBuilder digits = new StringBuilder(typed.toString());
    int right = (digits.indexOf(".") < 0 ? digits.length() : digits.indexOf(".")) - 1 - place;
    if (right > 0) {
      digits.insert(right - 1, digits.charAt(right)).deleteCharAt(right + 1);
    }
    return Decimal.parse(digits.toString());
  }
}
