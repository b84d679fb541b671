package dev.docket.report;

/** A label and its value: a text, or a count that a workbook keeps as a number. */
public record Fact(String label, Object value) {}
