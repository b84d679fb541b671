package dev.docket.clinic.scratch;

import static dev.docket.messages.Bundles.STORE;
import static java.util.Objects.requireNonNull;

import dev.docket.core.AbortException;
import dev.docket.core.IoFaults;
import dev.docket.system.ScratchFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Sorts any number of byte strings in bounded memory, for one thread. When memory is full, what it
 * holds is sorted and appended to a temporary file, and reading merges those parts. The file is its
 * owner's alone, and the system removes it even if the process is killed.
 */
public final class SortedSpool implements Iterable<byte[]>, AutoCloseable {
  private static final long MOST_BYTES = 16 << 20;
  private static final int HEAP_SHARE = 16;

  /** What an item costs in memory beside its bytes. */
  private static final int OVERHEAD = 48;

  private static final int BUFFER_BYTES = 1 << 15;

  /** A byte string, with its first eight bytes at hand: they decide nearly every comparison. */
  private static final class Item implements Comparable<Item> {
    final long prefix;
    final byte[] bytes;

    Item(byte[] bytes) {
      long first = 0;
      for (int i = 0; i < Long.BYTES; i++) {
        first = first << 8 | (i < bytes.length ? bytes[i] & 0xff : 0);
      }
      this.prefix = first + Long.MIN_VALUE;
      this.bytes = bytes;
    }

    @Override
    public int compareTo(Item other) {
      return prefix != other.prefix
          ? Long.compare(prefix, other.prefix)
          : Arrays.compareUnsigned(bytes, other.bytes);
    }
  }

  /** A sorted stretch of the file. */
  private record Part(long start, int items) {}

  private final long mostBytes;
  private final List<Item> inMemory = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();
  private long bytesInMemory;
  private @Nullable FileChannel file;

  public SortedSpool() {
    this(Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / HEAP_SHARE));
  }

  public SortedSpool(long mostBytes) {
    this.mostBytes = mostBytes;
  }

  public void add(byte[] bytes) {
    inMemory.add(new Item(bytes));
    bytesInMemory += bytes.length + OVERHEAD;
    if (bytesInMemory > mostBytes) {
      try {
        spill();
      } catch (IOException e) {
        throw failure(e);
      }
    }
  }

  /** Gives every byte string, in order of their unsigned bytes. It may be called again. */
  @Override
  public Iterator<byte[]> iterator() {
    if (parts.isEmpty()) {
      Collections.sort(inMemory);
      return inMemory.stream().map(item -> item.bytes).iterator();
    }
    try {
      spill();
      return new Merging();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  @Override
  public void close() {
    inMemory.clear();
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private void spill() throws IOException {
    if (inMemory.isEmpty()) {
      return;
    }
    if (file == null) {
      file = ScratchFile.open();
    }
    Collections.sort(inMemory);
    parts.add(new Part(file.position(), inMemory.size()));
    ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
    for (Item item : inMemory) {
      int length = Integer.BYTES + item.bytes.length;
      if (buffer.remaining() < length) {
        flush(buffer, file);
        buffer = length > buffer.capacity() ? ByteBuffer.allocate(length) : buffer;
      }
      buffer.putInt(item.bytes.length).put(item.bytes);
    }
    flush(buffer, file);
    inMemory.clear();
    bytesInMemory = 0;
  }

  private static void flush(ByteBuffer buffer, FileChannel file) throws IOException {
    for (buffer.flip(); buffer.hasRemaining(); ) {
      file.write(buffer);
    }
    buffer.clear();
  }

  private static AbortException failure(IOException fault) {
    return new AbortException(STORE.get("spool-failed", IoFaults.explain(fault)), fault);
  }

  /** Reads all the parts of the file as one sorted whole. */
  private final class Merging implements Iterator<byte[]> {
    private final PriorityQueue<PartReader> others = new PriorityQueue<>();
    private @Nullable PartReader first;

    Merging() throws IOException {
      for (Part part : parts) {
        others.add(new PartReader(requireNonNull(file), part));
      }
      first = others.poll();
    }

    @Override
    public boolean hasNext() {
      return first != null;
    }

    @Override
    public byte[] next() {
      if (first == null) {
        throw new NoSuchElementException();
      }
      byte[] next = first.item.bytes;
      try {
        if (!first.advance()) {
          first = others.poll();
        } else if (!others.isEmpty() && others.element().compareTo(first) < 0) {
          others.add(first);
          first = others.poll();
        }
      } catch (IOException e) {
        throw failure(e);
      }
      return next;
    }
  }

  /** Reads one part of the file, which other readers share. */
  private static final class PartReader implements Comparable<PartReader> {
    private final FileChannel file;
    private ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).flip();
    private long position;
    private int left;
    private Item item;

    PartReader(FileChannel file, Part part) throws IOException {
      this.file = file;
      position = part.start();
      left = part.items();
      item = read();
    }

    boolean advance() throws IOException {
      if (left == 0) {
        return false;
      }
      item = read();
      return true;
    }

    @Override
    public int compareTo(PartReader other) {
      return item.compareTo(other.item);
    }

    private Item read() throws IOException {
      byte[] bytes = new byte[filled(Integer.BYTES).getInt()];
      filled(bytes.length).get(bytes);
      left--;
      return new Item(bytes);
    }

    private ByteBuffer filled(int needed) throws IOException {
      if (buffer.remaining() < needed) {
        buffer =
            needed > buffer.capacity() ? ByteBuffer.allocate(needed).put(buffer) : buffer.compact();
        while (buffer.position() < needed) {
          int read = file.read(buffer, position);
          if (read < 0) {
            throw new IOException("the temporary file was cut short");
          }
          position += read;
        }
        buffer.flip();
      }
      return buffer;
    }
  }
}
