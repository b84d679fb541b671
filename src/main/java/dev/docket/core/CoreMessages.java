package dev.docket.core;

/** This package's messages. */
final class CoreMessages {
  static final Messages CORE = Messages.of(CoreMessages.class);

  private CoreMessages() {}
}
