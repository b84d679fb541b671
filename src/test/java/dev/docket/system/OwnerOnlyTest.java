package dev.docket.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class OwnerOnlyTest {
  @Test
  void aNewFileIsItsOwnersAloneAndAnOldOneIsLeftAsItIs(@TempDir Path dir) throws IOException {
    Path old = Files.writeString(dir.resolve("old.db"), "rows");
    Files.setPosixFilePermissions(old, PosixFilePermissions.fromString("rw-r-----"));

    assertThat(OwnerOnly.createFile(dir.resolve("new.db"))).isEmpty();
    assertThat(OwnerOnly.createFile(old)).isEmpty();

    assertThat(mode(dir.resolve("new.db"))).isEqualTo("rw-------");
    assertThat(mode(old)).isEqualTo("rw-r-----");
    assertThat(old).hasContent("rows");
  }

  @Test
  void onWindowsTheCurrentUserAloneIsGrantedAFolderAndWhatItWillHold() throws IOException {
    try (FileSystem windows =
        Jimfs.newFileSystem(
            Configuration.windows().toBuilder().setAttributeViews("basic", "acl").build())) {
      Path folder = Files.createDirectory(windows.getPath("C:\\reports"));

      assertThat(OwnerOnly.restrict(folder)).isEmpty();

      assertThat(Files.getFileAttributeView(folder, AclFileAttributeView.class).getAcl())
          .singleElement()
          .returns(System.getProperty("user.name"), entry -> entry.principal().getName())
          .matches(entry -> entry.flags().contains(AclEntryFlag.FILE_INHERIT));
    }
  }

  @Test
  void aDiskWithoutPermissionsGivesAWarning() throws IOException {
    try (FileSystem fat = Jimfs.newFileSystem(Configuration.windows())) {
      assertThat(OwnerOnly.createFile(fat.getPath("C:\\clinic.db")).orElseThrow().toString())
          .startsWith("other users of this computer may be able to read C:\\clinic.db");
    }
  }

  @Test
  void anAclThatIsReadBackMustAllowTheUserAndNobodyElse() {
    UserPrincipal nurse = () -> "nurse";
    UserPrincipal everyone = () -> "Everyone";

    assertThat(OwnerOnly.allowsOnly(nurse, List.of(allow(nurse)))).isTrue();
    assertThat(OwnerOnly.allowsOnly(nurse, List.of(allow(nurse), allow(everyone)))).isFalse();
    assertThat(OwnerOnly.allowsOnly(nurse, List.of())).isFalse();
  }

  private static AclEntry allow(UserPrincipal user) {
    return AclEntry.newBuilder().setType(AclEntryType.ALLOW).setPrincipal(user).build();
  }

  private static String mode(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }
}
