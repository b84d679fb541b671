package dev.docket.input;

import dev.docket.core.Block;
import dev.docket.core.CaseSource;
import dev.docket.core.Evaluator;
import dev.docket.core.Findings;
import dev.docket.input.bind.Binder;
import dev.docket.input.format.Overrides;
import dev.docket.input.format.Reading;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The cases in a job's files. The files are listed once, so every read goes through the same. */
public final class FileSource implements CaseSource {
  /** Large enough to hide what a block costs, and small enough to stay in a core's cache. */
  private static final int BLOCK_BYTES = 1 << 15;

  private final InputSettings settings;
  private final Reading.Setup setup;
  private final Spools spools = new Spools();
  private final Map<String, FileReading> readings = new HashMap<>();
  private @Nullable List<Entry> entries;

  /**
   * Prepares to read; no file is opened yet.
   *
   * @throws SetupException if the settings are wrong
   */
  public FileSource(InputSettings settings, List<Evaluator> evaluators) {
    this(settings, evaluators, BLOCK_BYTES);
  }

  /** Prepares to read in blocks of about this size, which changes no record. */
  public FileSource(InputSettings settings, List<Evaluator> evaluators, int blockBytes) {
    Overrides overrides = Overrides.of(settings.overrides());
    Binder.Rules rules =
        new Binder.Rules(
            settings.evaluator(), settings.columns(), settings.carried(), overrides.gridSize());
    this.settings = settings;
    this.setup = new Reading.Setup(new Binder(evaluators, rules), overrides, blockBytes);
    for (String input : settings.inputs()) {
      InputFiles.glob(settings.base(), input);
    }
  }

  @Override
  public Findings read(Listener listener) {
    read(listener::block, listener::progress, (file, headers) -> listener.endOf(file));
    return Findings.NONE;
  }

  /** Takes how many bytes have been read, out of how many. */
  interface Progress {
    void update(long done, long total);
  }

  /** Reads, and gives each file's headers along with its end. */
  void read(Consumer<Block> blocks, Progress progress, FileReading.Results results) {
    if (entries == null) {
      entries = InputFiles.list(settings, spools);
    }
    long total = 0;
    for (Entry entry : entries) {
      total += entry instanceof Entry.ToRead file ? file.size() : 0;
    }
    long done = 0;
    for (Entry entry : entries) {
      if (entry instanceof Entry.ToRead file) {
        long before = done;
        long all = total;
        FileReading reading =
            readings.computeIfAbsent(
                file.name(), name -> new FileReading(file, setup, settings.digests()));
        reading.read(
            blocks, bytes -> progress.update(before + Math.min(bytes, file.size()), all), results);
        done += file.size();
      } else if (entry instanceof Entry.Unread unread) {
        results.accept(unread.report(), List.of());
      }
    }
  }

  /** Removes the copy of standard input. */
  @Override
  public void close() throws IOException {
    spools.close();
  }
}
