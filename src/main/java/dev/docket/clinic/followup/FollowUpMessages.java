package dev.docket.clinic.followup;

import dev.docket.core.Messages;

/** This package's messages. */
final class FollowUpMessages {
  static final Messages FOLLOW_UP = Messages.of(FollowUpMessages.class);

  private FollowUpMessages() {}
}
