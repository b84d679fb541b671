package dev.docket.lightsout.view.book;

import dev.docket.core.Messages;

/** This package's messages. */
final class Text {
  static final Messages BOOK = Messages.of(Text.class);

  private Text() {}
}
