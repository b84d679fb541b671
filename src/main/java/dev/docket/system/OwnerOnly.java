package dev.docket.system;

import com.sun.security.auth.module.NTSystem;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Keeps other users out of a file or folder: by its mode on POSIX systems, and by an access control
 * list (ACL) on Windows. Either is read back, because some file systems, such as FAT, accept the
 * call and change nothing.
 */
public final class OwnerOnly {
  private static final Set<PosixFilePermission> FILE_MODE =
      PosixFilePermissions.fromString("rw-------");
  private static final Set<PosixFilePermission> FOLDER_MODE =
      PosixFilePermissions.fromString("rwx------");

  private OwnerOnly() {}

  /**
   * Creates an empty file for one user alone. A file that is already there is left as it is.
   *
   * @return a warning, if other users may be able to read the new file
   */
  public static Optional<Message> createFile(Path file) throws IOException {
    try {
      if (hasModes(file)) {
        Files.createFile(file, PosixFilePermissions.asFileAttribute(FILE_MODE));
      } else {
        Files.createFile(file);
      }
    } catch (FileAlreadyExistsException e) {
      return Optional.empty();
    }
    Optional<Message> warning = restrict(file);
    Ownership.giveToFolderOwner(file);
    return warning;
  }

  /**
   * Creates a folder that keeps others from all that it holds. On POSIX, what is made in it still
   * inherits the group and the default ACL of the folder above, which a later chmod could undo.
   */
  public static void createCover(Path folder) throws IOException {
    if (hasModes(folder)) {
      Files.createDirectory(folder, PosixFilePermissions.asFileAttribute(FOLDER_MODE));
    } else {
      restrict(Files.createDirectory(folder));
    }
    Ownership.giveToFolderOwner(folder);
  }

  /**
   * Restricts a file or folder that exists. What is later made in a folder is out of reach too.
   *
   * @return a warning, if other users may still be able to read it
   */
  public static Optional<Message> restrict(Path path) {
    boolean restricted;
    try {
      restricted = hasModes(path) ? setMode(path) : setAcl(path);
    } catch (IOException e) {
      restricted = false;
    }
    return restricted
        ? Optional.empty()
        : Optional.of(Messages.of(OwnerOnly.class).get("not-private", path.normalize().toString()));
  }

  /** Tells whether the path is on a system that has POSIX modes. */
  public static boolean hasModes(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  private static boolean setMode(Path path) throws IOException {
    Files.setPosixFilePermissions(path, Files.isDirectory(path) ? FOLDER_MODE : FILE_MODE);
    return FOLDER_MODE.containsAll(Files.getPosixFilePermissions(path));
  }

  private static boolean setAcl(Path path) throws IOException {
    AclFileAttributeView view = Files.getFileAttributeView(path, AclFileAttributeView.class);
    if (view == null) {
      return false;
    }
    UserPrincipal user =
        path.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(currentUser());
    AclEntry.Builder grant =
        AclEntry.newBuilder()
            .setType(AclEntryType.ALLOW)
            .setPrincipal(user)
            .setPermissions(AclEntryPermission.values());
    if (Files.isDirectory(path)) {
      grant.setFlags(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT);
    }
    view.setAcl(List.of(grant.build()));
    return allowsOnly(user, view.getAcl());
  }

  /** A file system without ACLs gives an empty list, and lets everyone in. */
  static boolean allowsOnly(UserPrincipal user, List<AclEntry> acl) {
    return !acl.isEmpty()
        && acl.stream()
            .allMatch(
                entry -> entry.type() != AclEntryType.ALLOW || entry.principal().equals(user));
  }

  /**
   * On Windows, a file's owner may be the group Administrators, and a bare user name may also be
   * the computer's. So this asks for the account that the process runs under, with its domain.
   */
  private static String currentUser() {
    if (File.separatorChar != '\\') {
      return System.getProperty("user.name");
    }
    NTSystem account = new NTSystem();
    return account.getDomain() + "\\" + account.getName();
  }
}
