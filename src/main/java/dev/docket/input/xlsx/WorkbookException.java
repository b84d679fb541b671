package dev.docket.input.xlsx;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;

/** Says why a file cannot be read as a workbook, or why a sheet breaks off. */
public final class WorkbookException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Message why;

  WorkbookException(Message why) {
    super(why.code());
    this.why = why;
  }

  WorkbookException(String code, Object... arguments) {
    this(INPUT.get(code, arguments));
  }

  static WorkbookException damaged() {
    return new WorkbookException("damaged-workbook");
  }

  public Message why() {
    return why;
  }
}
