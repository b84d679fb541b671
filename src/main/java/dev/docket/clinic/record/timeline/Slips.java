package dev.docket.clinic.record.timeline;

import dev.docket.core.Decimal;
import java.util.ArrayList;
import java.util.List;

/** The common ways in which a weight is mistyped. */
final class Slips {
  private static final Decimal HUNDRED = Decimal.of(100);
  private static final Decimal KG_A_POUND = Decimal.parse("0.45359237");

  private Slips() {}

  /** Returns the weights that one slip would turn into this one. */
  static List<Decimal> behind(Decimal typed) {
    List<Decimal> meant = new ArrayList<>();
    String digits = typed.toString();
    int wholeDigits = digits.contains(".") ? digits.indexOf('.') : digits.length();
    for (int i = 0; i + 1 < wholeDigits; i++) {
      StringBuilder swapped = new StringBuilder(digits);
      swapped.setCharAt(i, digits.charAt(i + 1));
      swapped.setCharAt(i + 1, digits.charAt(i));
      meant.add(Decimal.parse(swapped.toString()));
    }
    // A leading 1 too many or too few, or pounds in a column of kilograms.
    meant.add(typed.isLessThan(HUNDRED) ? typed.plus(HUNDRED) : typed.minus(HUNDRED));
    meant.add(typed.times(KG_A_POUND).round(1));
    return meant;
  }
}
