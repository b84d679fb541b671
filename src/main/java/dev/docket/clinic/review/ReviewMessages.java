package dev.docket.clinic.review;

import dev.docket.core.Messages;

/** This package's messages. */
final class ReviewMessages {
  static final Messages REVIEW = Messages.of(ReviewMessages.class);

  private ReviewMessages() {}
}
