package dev.docket.input.shape;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** One invented pregnancy, which {@link ShapeWriters} can write in every shape. */
record InventedWoman(
    String id,
    LocalDate born,
    int heightCm,
    BigDecimal before,
    boolean inPounds,
    DatedBy datedBy,
    LocalDate start,
    int fetuses,
    List<Weighed> visits) {

  enum DatedBy {
    LMP,
    DUE_DATE,
    TYPED_AGE
  }

  record Weighed(LocalDate date, int day, BigDecimal weight) {
    String age() {
      return day / 7 + "+" + day % 7;
    }
  }

  static InventedWoman of(int number, Random random) {
    boolean inPounds = random.nextInt(4) == 0;
    int tenths = (450 + random.nextInt(550)) * (inPounds ? 2 : 1);
    BigDecimal before = BigDecimal.valueOf(tenths, 1);
    LocalDate start = LocalDate.of(2026, 1, 1).plusDays(random.nextInt(60));
    List<Weighed> visits = new ArrayList<>();
    for (int day = 40 + random.nextInt(150); day < 290; day += 20 + random.nextInt(70)) {
      // One weighing in twenty is far off, as a slip would be.
      tenths += random.nextInt(20) == 0 ? 150 : random.nextInt(50) - 5;
      visits.add(new Weighed(start.plusDays(day), day, BigDecimal.valueOf(tenths, 1)));
    }
    return new InventedWoman(
        "w" + number,
        start.minusYears(15 + random.nextInt(25)),
        145 + random.nextInt(40),
        before,
        inPounds,
        DatedBy.values()[random.nextInt(3)],
        start,
        random.nextInt(8) == 0 ? 2 : 1,
        visits);
  }

  LocalDate dueDate() {
    return start.plusDays(280);
  }

  /**
   * Returns a day on which a lasting value may be recorded: from week 6 to long after the birth.
   */
  LocalDate someDay(Random random) {
    return start.plusDays(42 + random.nextInt(500));
  }
}
