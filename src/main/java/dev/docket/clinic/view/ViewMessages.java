package dev.docket.clinic.view;

import dev.docket.core.Messages;

/** This package's messages. */
final class ViewMessages {
  static final Messages VIEW = Messages.of(ViewMessages.class);

  private ViewMessages() {}
}
