package dev.docket.system;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * Writes a file that takes its access from its folder. On Windows a new file inherits that, and one
 * that is moved in would not. On POSIX systems it gets the folder's group, and the folder's rights
 * to read and write, whatever the umask is.
 */
public final class SharedFile {
  private SharedFile() {}

  /**
   * Writes a new file, and flushes it to disk. Others write in the folder, so no link is followed.
   */
  public static void create(Path file, byte[] content) throws IOException {
    try (FileChannel out = FileChannel.open(file, CREATE_NEW, WRITE)) {
      if (OwnerOnly.hasModes(file)) {
        takeAccessFromFolder(file);
      }
      Channels.newOutputStream(out).write(content);
      out.force(true);
    }
  }

  private static void takeAccessFromFolder(Path file) throws IOException {
    PosixFileAttributes folder =
        Files.readAttributes(file.resolveSibling("."), PosixFileAttributes.class);
    PosixFileAttributeView view =
        Files.getFileAttributeView(file, PosixFileAttributeView.class, NOFOLLOW_LINKS);
    String mode = PosixFilePermissions.toString(folder.permissions());
    try {
      view.setGroup(folder.group());
    } catch (FileSystemException notAMember) {
      // The team counts as "others" for this file, and the folder keeps the real others out.
      mode = mode.endsWith("-") ? mode.substring(0, 6) + mode.substring(3, 6) : mode;
    }
    try {
      view.setPermissions(PosixFilePermissions.fromString(mode.replace('x', '-')));
    } catch (FileSystemException fixedByMount) {
      // On some shares the server alone decides, and the folder's access holds for its files.
    }
    Ownership.giveToFolderOwner(file);
  }
}
