package dev.docket.system;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Keeps a run as root from shutting out the user who runs the job every other night. What root
 * makes in that user's folder is given to that user.
 */
public final class Ownership {
  private static final Integer ROOT = 0;

  private Ownership() {}

  /** Creates a folder and its missing parents, each for the owner of the folder that holds it. */
  public static void createFolders(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Path parent = folder.toAbsolutePath().getParent();
      if (parent != null) {
        createFolders(parent);
      }
      Files.createDirectories(folder);
      giveToFolderOwner(folder);
    }
  }

  /** Gives something that this process has just made to the owner of the folder that holds it. */
  public static void giveToFolderOwner(Path made) {
    Path folder = made.toAbsolutePath().getParent();
    if (folder != null) {
      giveToOwnerOf(folder, made);
    }
  }

  /**
   * Gives {@code made} the user and group of {@code folder}. It does nothing unless root made it.
   */
  public static void giveToOwnerOf(Path folder, Path made) {
    if (!made.getFileSystem().supportedFileAttributeViews().contains("unix")) {
      return;
    }
    try {
      Object user = Files.getAttribute(folder, "unix:uid");
      if (!ROOT.equals(user) && ROOT.equals(Files.getAttribute(made, "unix:uid", NOFOLLOW_LINKS))) {
        Files.setAttribute(
            made, "unix:gid", Files.getAttribute(folder, "unix:gid"), NOFOLLOW_LINKS);
        Files.setAttribute(made, "unix:uid", user, NOFOLLOW_LINKS);
      }
    } catch (IOException e) {
      // Some file systems let nobody change an owner. This run is none the worse for it.
    }
  }
}
