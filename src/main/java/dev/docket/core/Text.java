package dev.docket.core;

/** This package's messages. */
final class Text {
  static final Messages CORE = Messages.of(Text.class);

  private Text() {}
}
