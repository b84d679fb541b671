package dev.docket.report.xlsx;

import dev.docket.core.Messages;

/** This package's messages. */
final class WorkbookMessages {
  static final Messages XLSX = Messages.of(WorkbookMessages.class);

  private WorkbookMessages() {}
}
