package dev.docket.clinic.store;

import dev.docket.core.Messages;

/** This package's messages. */
final class StoreMessages {
  static final Messages STORE = Messages.of(StoreMessages.class);

  private StoreMessages() {}
}
