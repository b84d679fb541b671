package dev.docket.core;

/** What becomes of a case: a verdict, or a rejection if its values cannot be right. */
public sealed interface Outcome permits Verdict, Rejection {}
