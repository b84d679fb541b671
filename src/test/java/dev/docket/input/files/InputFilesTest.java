package dev.docket.input.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class InputFilesTest {
  /** What Java says of something that is no regular file, folder or link. */
  private record Other(long size, @Nullable Object fileKey) implements BasicFileAttributes {
    @Override
    public boolean isOther() {
      return true;
    }

    @Override
    public boolean isRegularFile() {
      return false;
    }

    @Override
    public boolean isDirectory() {
      return false;
    }

    @Override
    public boolean isSymbolicLink() {
      return false;
    }

    @Override
    public FileTime lastModifiedTime() {
      return FileTime.fromMillis(0);
    }

    @Override
    public FileTime lastAccessTime() {
      return lastModifiedTime();
    }

    @Override
    public FileTime creationTime() {
      return lastModifiedTime();
    }
  }

  @Test
  void aReparsePointOnWindowsIsAFileButAPipeIsNot() {
    assertThat(InputFiles.isFile(new Other(500, null))).as("OneDrive's file").isTrue();
    assertThat(InputFiles.isFile(new Other(0, null))).as("a pipe on Windows").isFalse();
    assertThat(InputFiles.isFile(new Other(500, "inode"))).as("a pipe on macOS").isFalse();
  }
}
