package dev.docket.job;

import dev.docket.core.Messages;

/** This package's messages. */
final class Text {
  static final Messages JOB = Messages.of(Text.class);

  private Text() {}
}
