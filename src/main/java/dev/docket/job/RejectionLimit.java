package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import dev.docket.core.Decimal;

/**
 * How many rejections a job permits: a count, or a percentage of the records read.
 *
 * @param text as the job gave it
 */
record RejectionLimit(String text, Decimal amount, boolean percentage) {
  static final RejectionLimit NONE = new RejectionLimit("0", Decimal.ZERO, false);

  private static final Decimal HUNDRED = Decimal.of(100);

  static RejectionLimit of(Setting setting) {
    String text = setting.text().strip();
    if (text.matches("[0-9]{1,18}")) {
      return new RejectionLimit(text, Decimal.parse(text), false);
    }
    if (text.matches("[0-9]{1,3}([.,][0-9]{1,9})? ?%")) {
      Decimal share = Decimal.parse(text.replace(',', '.').replace("%", "").strip());
      if (!share.isGreaterThan(HUNDRED)) {
        return new RejectionLimit(text, share, true);
      }
    }
    throw setting.wrong(JOB.get("expected-allowance", text));
  }

  boolean permits(long rejected, long records) {
    return percentage
        ? !Decimal.of(rejected).times(HUNDRED).isGreaterThan(amount.times(Decimal.of(records)))
        : !Decimal.of(rejected).isGreaterThan(amount);
  }
}
