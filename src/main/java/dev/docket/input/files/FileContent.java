package dev.docket.input.files;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;

/** The bytes of an input, which may be opened many times, on several threads at once. */
public interface FileContent {
  SeekableByteChannel open() throws IOException;

  /** Returns a value that stays equal for as long as the bytes stay the same. */
  Object version() throws IOException;

  /** A file that stays where it is. */
  record OnDisk(Path path, boolean followsLink) implements FileContent {
    @Override
    public SeekableByteChannel open() throws IOException {
      return followsLink
          ? Files.newByteChannel(path)
          : Files.newByteChannel(path, LinkOption.NOFOLLOW_LINKS);
    }

    @Override
    public Object version() throws IOException {
      BasicFileAttributes now = Files.readAttributes(path, BasicFileAttributes.class);
      return Arrays.asList(now.size(), now.lastModifiedTime(), now.fileKey());
    }
  }
}
