package dev.docket.report.xlsx;

import dev.docket.core.Messages;

/** This package's messages. */
final class Text {
  static final Messages XLSX = Messages.of(Text.class);

  private Text() {}
}
