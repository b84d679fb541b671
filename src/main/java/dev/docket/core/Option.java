package dev.docket.core;

import java.util.List;

/**
 * A setting that an evaluator declares. A job gives it as text, which {@link Options} checks.
 *
 * @param defaultValue the value when a job gives none; empty for no value
 * @param choices the valid words of a {@code CHOICE} or {@code CHOICE_OR_TABLE}
 */
public record Option(String name, Type type, String defaultValue, List<String> choices) {
  /** What a value must look like. No number may be negative. */
  public enum Type {
    TEXT,
    FLAG,
    INTEGER,
    INTEGERS,
    DECIMAL,
    CHOICE,
    /** One of the choices, or the path of a {@link Table}, which the job loads. */
    CHOICE_OR_TABLE,
    /** Like {@code INTEGERS}, but each may be a {@link Range}, such as {@code 1-3}. */
    RANGES
  }

  public static Option of(String name, Type type, String defaultValue, String... choices) {
    return new Option(name, type, defaultValue, List.of(choices));
  }
}
