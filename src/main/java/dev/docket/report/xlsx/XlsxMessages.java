package dev.docket.report.xlsx;

import dev.docket.core.Messages;

/** This package's messages. */
final class XlsxMessages {
  static final Messages XLSX = Messages.of(XlsxMessages.class);

  private XlsxMessages() {}
}
