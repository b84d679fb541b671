package dev.docket.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DecimalTest {
  @Test
  void agreesWithBigDecimalOnBothSidesOfTheCompactLimit() {
    Random random = new Random(1);
    for (int i = 0; i < 50_000; i++) {
      BigDecimal x = draw(random);
      BigDecimal y = draw(random);
      Decimal a = Decimal.of(x);
      Decimal b = Decimal.of(y);
      int decimals = random.nextInt(5);
      assertThat(a.plus(b).toBigDecimal()).isEqualTo(x.add(y));
      assertThat(a.minus(b).toBigDecimal()).isEqualTo(x.subtract(y));
      assertThat(a.times(b).toBigDecimal()).isEqualTo(x.multiply(y));
      assertThat(a.compareTo(b)).isEqualTo(x.compareTo(y));
      assertThat(a.round(decimals).toBigDecimal())
          .isEqualTo(x.setScale(decimals, RoundingMode.HALF_UP));
      if (y.signum() != 0) {
        for (RoundingMode mode : List.of(RoundingMode.DOWN, RoundingMode.HALF_UP)) {
          assertThat(a.dividedBy(b, decimals, mode).toBigDecimal())
              .isEqualTo(x.divide(y, decimals, mode));
        }
      }
    }
  }

  @Test
  void equalValuesAreEqualWhateverTheirScale() {
    assertThat(Decimal.parse("2.50"))
        .isEqualTo(Decimal.parse("2.5"))
        .hasSameHashCodeAs(Decimal.parse("2.5"))
        .hasToString("2.50");
  }

  @Test
  void printsNoExponent() {
    assertThat(Decimal.parse("1E+2")).hasToString("100");
  }

  private static BigDecimal draw(Random random) {
    BigInteger digits = new BigInteger(random.nextInt(70), random);
    return new BigDecimal(
        random.nextBoolean() ? digits : digits.negate(),
        random.nextInt(random.nextBoolean() ? 4 : 22));
  }
}
