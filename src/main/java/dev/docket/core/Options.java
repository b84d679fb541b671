package dev.docket.core;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.math.NumberUtils;

/** The checked values of one evaluator's options, defaults included. */
public final class Options {
  private static final int LONGEST_INTEGER = 9;
  private static final int LONGEST_DECIMAL = 18;

  private final Map<String, Object> values = new LinkedHashMap<>();
  private final Map<String, Table> tables = new HashMap<>();

  /**
   * Checks the values that a job gave. Names that are not declared here are another evaluator's.
   *
   * @param tableAt loads the table at a path; empty if there is no such file
   * @throws SetupException if a value does not suit its option
   */
  public Options(
      List<Option> declared, Map<String, String> given, Function<String, Optional<Table>> tableAt) {
    for (Option option : declared) {
      String text = given.getOrDefault(option.name(), option.defaultValue()).strip();
      if (!text.isEmpty() || given.containsKey(option.name())) {
        values.put(option.name(), read(option, text, tableAt));
      }
    }
  }

  /** Returns options that name no table. */
  public static Options of(Declaration declaration, Map<String, String> given) {
    return new Options(declaration.options(), given, path -> Optional.empty());
  }

  /** Tells whether the option was given or has a default. */
  public boolean has(Option option) {
    return values.containsKey(option.name());
  }

  /** Returns a text, a choice, or a table's path. */
  public String text(Option option) {
    return (String) value(option);
  }

  public boolean flag(Option option) {
    return (Boolean) value(option);
  }

  public int integer(Option option) {
    return (Integer) value(option);
  }

  public List<Integer> integers(Option option) {
    return ((List<?>) value(option)).stream().map(Integer.class::cast).toList();
  }

  public List<Range> ranges(Option option) {
    return ((List<?>) value(option))
        .stream()
            .map(item -> item instanceof Range range ? range : Range.exactly((Integer) item))
            .toList();
  }

  public Decimal decimal(Option option) {
    return (Decimal) value(option);
  }

  /** Returns the table that was given in place of a choice. */
  public Optional<Table> table(Option option) {
    return Optional.ofNullable(tables.get(option.name()));
  }

  /** Returns every option that has a value, in the order declared. */
  public Map<String, Object> inForce() {
    return Collections.unmodifiableMap(values);
  }

  private Object value(Option option) {
    return requireNonNull(values.get(option.name()), option.name());
  }

  private Object read(Option option, String text, Function<String, Optional<Table>> tableAt) {
    return switch (option.type()) {
      case TEXT -> text;
      case FLAG -> choice(option, text, List.of("true", "false")).equals("true");
      case INTEGER -> readInteger(option, text);
      case INTEGERS -> readIntegers(option, text);
      case RANGES -> readRanges(option, text);
      case DECIMAL -> readDecimal(option, text);
      case CHOICE -> choice(option, text, option.choices());
      case CHOICE_OR_TABLE -> {
        if (!option.choices().contains(text)) {
          Message hint = Suggestions.hint(text, option.choices());
          tables.put(
              option.name(),
              tableAt.apply(text).orElseThrow(() -> wrong("option-table", option, text, hint)));
        }
        yield text;
      }
    };
  }

  private static String choice(Option option, String text, List<String> choices) {
    if (!choices.contains(text)) {
      throw wrong("option-choice", option, text, Suggestions.hint(text, choices));
    }
    return text;
  }

  private static int readInteger(Option option, String text) {
    if (!isDigits(text, LONGEST_INTEGER)) {
      throw wrong("option-integer", option, text, "");
    }
    return Integer.parseInt(text);
  }

  private static List<Integer> readIntegers(Option option, String text) {
    List<Integer> numbers = new ArrayList<>();
    for (String number : text.split(" ", -1)) {
      if (isDigits(number, LONGEST_INTEGER)) {
        numbers.add(Integer.valueOf(number));
      } else if (!number.isEmpty() || text.isEmpty()) {
        throw wrong("option-integers", option, text, "");
      }
    }
    return List.copyOf(numbers);
  }

  /** A lone number stays an {@code Integer}, which a summary writes as a number. */
  private static List<Object> readRanges(Option option, String text) {
    List<Object> ranges = new ArrayList<>();
    for (String word : text.split(" +", -1)) {
      String[] ends = word.split("-", 2);
      String last = ends[ends.length - 1];
      if (!isDigits(ends[0], LONGEST_INTEGER)
          || !isDigits(last, LONGEST_INTEGER)
          || Integer.parseInt(ends[0]) > Integer.parseInt(last)) {
        throw wrong("option-ranges", option, text, "");
      }
      Range range = new Range(Integer.parseInt(ends[0]), Integer.parseInt(last));
      ranges.add(range.isExact() ? range.least() : range);
    }
    return List.copyOf(ranges);
  }

  private static boolean isDigits(String text, int most) {
    return text.length() <= most && NumberUtils.isDigits(text);
  }

  private static Decimal readDecimal(Option option, String text) {
    if (text.indexOf('.') != text.lastIndexOf('.')
        || !isDigits(text.replace(".", ""), LONGEST_DECIMAL)) {
      throw wrong("option-decimal", option, text, "");
    }
    return Decimal.parse(text);
  }

  private static SetupException wrong(String code, Option option, String text, Object hint) {
    return new SetupException(CoreMessages.CORE.get(code, option.name(), text, hint));
  }
}
