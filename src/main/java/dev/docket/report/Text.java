package dev.docket.report;

import dev.docket.core.Messages;

/** This package's messages. */
final class Text {
  static final Messages REPORT = Messages.of(Text.class);

  private Text() {}
}
