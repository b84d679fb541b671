package dev.docket.core;

/** One of the verdicts that an evaluator can give, such as {@code normal}. */
public record VerdictKind(String name, Severity severity) {}
