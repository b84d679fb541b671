package dev.docket.job;

import static dev.docket.job.JobMessages.JOB;

import dev.docket.core.AbortException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;

/** Makes a file or folder readable by its owner alone, or refuses to go on. */
final class OwnerOnly {
  private OwnerOnly() {}

  static void restrict(Path path) throws IOException {
    boolean folder = Files.isDirectory(path);
    PosixFileAttributeView posix = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    AclFileAttributeView acl = Files.getFileAttributeView(path, AclFileAttributeView.class);
    if (posix != null) {
      Set<PosixFilePermission> wanted =
          PosixFilePermissions.fromString(folder ? "rwx------" : "rw-------");
      posix.setPermissions(wanted);
      // Some file systems, such as FAT, take the call and change nothing.
      if (PosixFilePermissions.toString(posix.readAttributes().permissions()).endsWith("------")) {
        return;
      }
    } else if (acl != null) {
      acl.setAcl(
          List.of(
              AclEntry.newBuilder()
                  .setType(AclEntryType.ALLOW)
                  .setPrincipal(acl.getOwner())
                  .setPermissions(AclEntryPermission.values())
                  .setFlags(
                      folder
                          ? Set.of(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT)
                          : Set.of())
                  .build()));
      return;
    }
    throw new AbortException(JOB.get("cannot-be-private", String.valueOf(path.getParent())));
  }
}
