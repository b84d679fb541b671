package dev.docket.report;

import dev.docket.core.Messages;

/** This package's messages. */
final class ReportMessages {
  static final Messages REPORT = Messages.of(ReportMessages.class);

  private ReportMessages() {}
}
