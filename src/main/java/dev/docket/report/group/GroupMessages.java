package dev.docket.report.group;

import dev.docket.core.Messages;

/** This package's messages. */
final class GroupMessages {
  static final Messages GROUP = Messages.of(GroupMessages.class);

  private GroupMessages() {}
}
