package dev.docket.clinic.intake;

import dev.docket.clinic.scratch.ByteReader;
import dev.docket.parallel.OrderedWork;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes the sorted records one patient at a time, and has worker threads decide on them. */
final class ByPatient {
  private static final int BYTES_A_TASK = 1 << 16;

  /** Far more rows than years of nightly exports give one woman. */
  private static final int MOST_ROWS = 100_000;

  /** Says, on the calling thread, what a worker is to do with one key's records. */
  interface Decider {
    Consumer<Task> prepare(KeyRecords records);
  }

  /** One key's records, still packed. */
  static final class KeyRecords {
    final String key;
    private final RecordCodec codec;
    private final List<byte[]> items = new ArrayList<>();

    /** The link that this run has made to the key from a CNS. */
    ClinicRecord.@Nullable Link link;

    /** Whether the key has too many rows to hold in memory, so that these are only some of them. */
    boolean isPart;

    /** About how much memory they take, with whatever was loaded for them. */
    long bytes;

    private KeyRecords(String key, RecordCodec codec) {
      this.key = key;
      this.codec = codec;
    }

    List<ClinicRecord> all() {
      return unpack(cameByCns -> true);
    }

    List<ClinicRecord> unpack(Predicate<Boolean> cameByCns) {
      List<ClinicRecord> records = new ArrayList<>(items.size());
      for (byte[] item : items) {
        ByteReader in = new ByteReader(item);
        if (cameByCns.test(in.skip(in.count()).flag())) {
          records.add(codec.read(in));
        }
      }
      return records;
    }
  }

  /** What a worker leaves for the calling thread: results, and steps such as saving a patient. */
  record Task(Results results, List<Runnable> steps) {}

  private final Spools spools;
  private final Decider decider;
  private List<Consumer<Task>> batch = new ArrayList<>();
  private long batchBytes;

  ByPatient(Spools spools, Decider decider) {
    this.spools = spools;
    this.decider = decider;
  }

  void run(int threads) {
    try (OrderedWork<Task> work = new OrderedWork<>(threads, this::finish)) {
      KeyRecords current = null;
      for (byte[] item : spools.byKey) {
        ByteReader in = new ByteReader(item);
        String key = in.text();
        boolean sameKey = current != null && current.key.equals(key);
        if (current == null || !sameKey || current.items.size() == MOST_ROWS) {
          if (current != null) {
            current.isPart |= sameKey;
            add(current, work);
          }
          current = new KeyRecords(key, spools.codec);
          current.isPart = sameKey;
        }
        current.link = spools.codec.linkIn(in).orElse(current.link);
        current.items.add(item);
        current.bytes += item.length;
      }
      if (current != null) {
        add(current, work);
      }
      submit(work);
      work.drain();
    }
    spools.byKey.close();
  }

  private void add(KeyRecords records, OrderedWork<Task> work) {
    batch.add(decider.prepare(records));
    batchBytes += records.bytes;
    if (batchBytes >= BYTES_A_TASK) {
      submit(work);
    }
  }

  private void submit(OrderedWork<Task> work) {
    List<Consumer<Task>> taken = batch;
    work.submit(
        () -> {
          Task task = new Task(new Results(spools.codec), new ArrayList<>());
          taken.forEach(decision -> decision.accept(task));
          return task;
        },
        1 + batchBytes);
    batch = new ArrayList<>();
    batchBytes = 0;
  }

  private void finish(Task task) {
    task.results.moveTo(spools.results);
    task.steps.forEach(Runnable::run);
  }
}
