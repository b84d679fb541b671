package dev.docket.input;

import static java.util.Objects.requireNonNull;

import dev.docket.core.CaseSource;
import dev.docket.core.Evaluator;
import dev.docket.core.Findings;
import dev.docket.input.bind.Binder;
import dev.docket.input.files.FoundFile;
import dev.docket.input.files.InputFiles;
import dev.docket.input.files.TeamFolder;
import dev.docket.input.shape.RowFilter;
import dev.docket.input.shape.Shapes;
import dev.docket.input.table.ScanSetup;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The cases in a job's files. The files are listed once, so every read goes through the same. */
public final class FileSource implements CaseSource {
  /** Large enough to hide what a block costs, and small enough to stay in a core's cache. */
  private static final int BLOCK_BYTES = 1 << 15;

  private final InputSettings settings;
  private final ScanSetup setup;
  private final InputFiles files;
  private final Map<String, CaseFile> readings = new HashMap<>();

  /**
   * Prepares to read; no file is opened yet.
   *
   * @throws SetupException if the settings are wrong
   */
  public FileSource(InputSettings settings, List<Evaluator> evaluators, Shapes shapes) {
    this(settings, evaluators, shapes, BLOCK_BYTES);
  }

  /** Prepares to read in blocks of about this size, which changes no record. */
  public FileSource(
      InputSettings settings, List<Evaluator> evaluators, Shapes shapes, int blockBytes) {
    this.settings = settings;
    Overrides overrides = settings.overrides();
    Binder.JobColumns rules =
        new Binder.JobColumns(
            settings.evaluator(),
            settings.columns(),
            settings.carried(),
            overrides.gridSize(),
            settings.missing(),
            overrides.options());
    Binder binder = new Binder(evaluators, rules);
    binder.checkRules(
        shapes.of(binder).stream().flatMap(shape -> shape.jobKeys().stream()).toList());
    this.setup =
        new ScanSetup(
            binder,
            () -> shapes.of(binder),
            RowFilter.of(settings.where()),
            overrides.headerLine(),
            blockBytes);
    this.files = new InputFiles(settings.search());
  }

  /** Reads the files. A listener that is a {@link FileListener} hears more of each. */
  @Override
  public Findings read(Listener listener) {
    long total = 0;
    for (FoundFile found : files.list()) {
      total += found instanceof FoundFile.ToRead file ? file.size() : 0;
    }
    long done = 0;
    for (FoundFile found : files.list()) {
      if (found instanceof FoundFile.ToRead file) {
        readings
            .computeIfAbsent(file.name(), name -> new CaseFile(file, settings, setup))
            .read(listener, done, total);
        done += file.size();
        listener.progress(done, total);
      } else if (found instanceof FoundFile.Unread unread) {
        listener.endOf(unread.report());
      }
    }
    return setup.filter().findings();
  }

  /** Reads one of the files once more, by the name that {@link #read} found it under. */
  public void readAgain(String file, Listener listener) {
    requireNonNull(readings.get(file)).read(listener, 0, 0);
  }

  /**
   * Returns the team in whose folder a file lies, by the name that {@link #read} found it under.
   */
  public Optional<TeamFolder> teamOf(String file) {
    return files.teamOf(file);
  }

  /** Removes the copy of standard input. */
  @Override
  public void close() throws IOException {
    files.close();
  }
}
