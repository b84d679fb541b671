package dev.docket.job;

import dev.docket.core.Messages;

/** This package's messages. */
final class JobMessages {
  static final Messages JOB = Messages.of(JobMessages.class);

  private JobMessages() {}
}
