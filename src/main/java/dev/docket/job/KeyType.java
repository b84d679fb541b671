package dev.docket.job;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * How a key's value is written, and how it is read.
 *
 * @param fallback the value of a key that is not given, if it has one
 */
public record KeyType<T>(Shape shape, Function<Setting, T> reader, Optional<T> fallback) {
  /** What a value looks like. */
  public enum Shape {
    /** One text or number. */
    ONE,
    /** True or false; as a flag it takes no value. */
    SWITCH,
    /** Several words; a flag separates them with commas, or is repeated. */
    WORDS,
    /** Several paths or names, which may hold commas; a flag is repeated. */
    TEXTS,
    /** An object with names of the user's choice; a flag gives one as {@code NAME=VALUE}. */
    OBJECT,
    /** An object that holds other keys. */
    KEYS,
    /** A list of objects. */
    OBJECTS
  }

  static final KeyType<String> TEXT = one(Setting::nonBlank);
  static final KeyType<Path> PATH = one(Setting::path);
  static final KeyType<LocalDate> DATE = one(Setting::date);
  static final KeyType<Boolean> SWITCH = of(Shape.SWITCH, Setting::isTrue).or(false);
  static final KeyType<List<String>> WORDS = of(Shape.WORDS, Setting::distinct).or(List.of());
  static final KeyType<List<String>> TEXTS = of(Shape.TEXTS, Setting::distinct).or(List.of());
  static final KeyType<Map<String, List<String>>> LISTS =
      of(Shape.OBJECT, Setting::lists).or(Map.of());

  static <T> KeyType<T> of(Shape shape, Function<Setting, T> reader) {
    return new KeyType<>(shape, reader, Optional.empty());
  }

  static <T> KeyType<T> one(Function<Setting, T> reader) {
    return of(Shape.ONE, reader);
  }

  /** Returns the type of a value that can be checked only where it is used. */
  static KeyType<Setting> asTyped(Shape shape) {
    return of(shape, setting -> setting);
  }

  static KeyType<Integer> count(int most) {
    return one(setting -> setting.integer(1, most));
  }

  /** Returns the type of an enum's constants, named in any case. */
  static <E extends Enum<E>> KeyType<E> choice(E[] constants) {
    return one(
        setting ->
            setting.choice(
                setting.text().toLowerCase(Locale.ROOT),
                constants,
                constant -> constant.name().toLowerCase(Locale.ROOT)));
  }

  KeyType<T> or(T value) {
    return new KeyType<>(shape, reader, Optional.of(value));
  }
}
