package dev.docket.weightgain;

import dev.docket.core.Option;
import dev.docket.core.Options;

/** The evaluator's options, and what each value selects. */
final class GainOptions {
  static final Option STANDARD =
      Option.of(
          "standard",
          Option.Type.CHOICE_OR_TABLE,
          "iom-2009",
          "iom-2009",
          "iom-2009-rates",
          "brazil-2022",
          "interfatecs-2014");
  static final Option DECIMAL_WEEKS =
      Option.of("decimal_weeks", Option.Type.CHOICE, "", "weeks", "days");

  private GainOptions() {}

  static Standard standard(Options options) {
    return switch (options.text(STANDARD)) {
      case "iom-2009" -> new IomStandard(IomStandard.Method.TOTALS);
      case "iom-2009-rates" -> new IomStandard(IomStandard.Method.RATES);
      case "brazil-2022" -> WeeklyTable.brazil2022();
      case "interfatecs-2014" -> new ContestTable();
      default -> WeeklyTable.ofClinic(options.table(STANDARD).orElseThrow());
    };
  }

  static TypedAge typedAge(Options options) {
    if (!options.has(DECIMAL_WEEKS)) {
      return TypedAge.UNSETTLED;
    }
    return options.text(DECIMAL_WEEKS).equals("days") ? TypedAge.DAYS : TypedAge.WEEKS;
  }
}
