package dev.docket.job.folder;

import dev.docket.core.Messages;

/** This package's messages. */
final class FolderMessages {
  static final Messages FOLDER = Messages.of(FolderMessages.class);

  private FolderMessages() {}
}
