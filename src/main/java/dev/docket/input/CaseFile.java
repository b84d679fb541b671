package dev.docket.input;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Block;
import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.input.files.FoundFile;
import dev.docket.input.files.InputFiles;
import dev.docket.input.files.OpenFile;
import dev.docket.input.files.TextWindow;
import dev.docket.input.shape.TitleLines;
import dev.docket.input.table.ClueSearch;
import dev.docket.input.table.FileNotes;
import dev.docket.input.table.Pass;
import dev.docket.input.table.Scan;
import dev.docket.input.table.ScanSetup;
import dev.docket.input.value.Clues;
import dev.docket.input.value.FileConventions;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Reads one file: opens it, chooses its format, and reports it with its digest. */
final class CaseFile {
  /** A search for the first clear date or number usually ends within a few records. */
  private static final int SEARCH_BLOCK_BYTES = 2048;

  private static final int GZIP_RATIO = 8;

  private final FoundFile.ToRead file;
  private final InputSettings settings;
  private final Overrides overrides;
  private final ScanSetup setup;

  /** The digest that an earlier reading found; empty if there was none. */
  private String sha256 = "";

  CaseFile(FoundFile.ToRead file, InputSettings settings, ScanSetup setup) {
    this.file = file;
    this.settings = settings;
    this.overrides = settings.overrides();
    this.setup = setup;
  }

  /**
   * Reads the file. It may be called again, and then reports a file that is no longer the same.
   *
   * @param before how many of the job's bytes lie in earlier files, out of its {@code total}
   */
  void read(CaseSource.Listener listener, long before, long total) {
    FileNotes notes = new FileNotes(file.name());
    if (listener instanceof FileListener curious) {
      Optional<Message> skip = curious.reasonToSkip(file.name(), this::hashAhead);
      if (skip.isPresent()) {
        notes.stop(SourceFile.Status.SKIPPED, skip.get());
        end(notes, file.size(), sha256, listener);
        return;
      }
    }
    try (OpenFile open = new OpenFile(file.content(), settings.digests())) {
      Runnable progress =
          () -> listener.progress(before + Math.min(open.position(), file.size()), total);
      Scan scan = new Scan(notes, setup, conventions(), new MainPass(listener, progress));
      readContent(
          open,
          scan,
          names -> {
            if (listener instanceof FileListener curious) {
              curious.sheets(names);
            }
          },
          part -> report(part, open, listener));
      sha256 = open.sha256();
    } catch (IOException e) {
      notes.breakOff(InputFiles.unreadable(e));
      end(notes, file.size(), "", listener);
    }
  }

  /** Returns the file's digest; empty if it cannot be read, which reading it will then report. */
  private String hashAhead() {
    try (OpenFile open = new OpenFile(file.content(), true)) {
      sha256 = sha256.isEmpty() ? open.sha256() : sha256;
      return open.sha256();
    } catch (IOException e) {
      return "";
    }
  }

  private void lookThrough(ClueSearch pass) {
    ScanSetup small = setup.forClues(SEARCH_BLOCK_BYTES);
    try (OpenFile open = new OpenFile(file.content(), false)) {
      readContent(
          open,
          new Scan(new FileNotes(file.name()), small, conventions(), pass),
          names -> {},
          part -> {});
    } catch (IOException e) {
      // The main pass meets the same fault, and reports it.
    }
  }

  private FileConventions conventions() {
    return FileConventions.ofJob(
        overrides.dateOrder(), overrides.decimalMark(), settings.timeZone().orElse(null));
  }

  private void readContent(
      OpenFile open, Scan scan, Consumer<List<String>> sheets, Consumer<FileNotes> ended)
      throws IOException {
    OpenFile.Packing packing = open.packing();
    if (packing == OpenFile.Packing.ARCHIVE) {
      new WorkbookFile(scan, overrides, ended).read(file.content(), sheets);
      return;
    }
    try {
      if (packing == OpenFile.Packing.GZIP) {
        scan.notes().detected("compression", "gzip");
        readText(open.unpacked(), file.size() * GZIP_RATIO, scan);
      } else {
        readText(open.bytes(), file.size(), scan);
      }
    } catch (ZipException | EOFException e) {
      scan.notes().breakOff(INPUT.get("gzip-damaged"));
    }
    ended.accept(scan.notes());
  }

  private void readText(InputStream in, long size, Scan scan) throws IOException {
    new TextFile(new TextWindow(in, size, overrides.encoding()), scan, overrides).read();
  }

  private void report(FileNotes part, OpenFile open, CaseSource.Listener listener) {
    String digest = "";
    try {
      digest = open.sha256();
      if (open.hasChanged() || (!sha256.isEmpty() && !digest.isEmpty() && !sha256.equals(digest))) {
        part.stop(SourceFile.Status.INCOMPLETE, INPUT.get("changed"));
      }
    } catch (IOException e) {
      part.breakOff(InputFiles.unreadable(e));
    }
    if (!file.presumed()) {
      part.excuseIfForeign();
    }
    end(part, open.position(), digest, listener);
  }

  private static void end(FileNotes part, long size, String digest, CaseSource.Listener listener) {
    if (listener instanceof FileListener curious) {
      curious.headers(part.headers());
    }
    listener.endOf(part.result(size, digest));
  }

  /** The pass whose blocks are given out. */
  private final class MainPass implements Pass {
    private final CaseSource.Listener listener;
    private final Runnable progress;
    private @Nullable ClueSearch search;

    MainPass(CaseSource.Listener listener, Runnable progress) {
      this.listener = listener;
      this.progress = progress;
    }

    @Override
    public Optional<Message> reasonToRefuse(TitleLines titles) {
      return listener instanceof FileListener curious
          ? curious.reasonToRefuse(titles)
          : Optional.empty();
    }

    @Override
    public void startOf(String name, TitleLines titles) {
      if (listener instanceof FileListener curious) {
        curious.startOf(name, titles, settings.rosters().matches(file));
      }
    }

    @Override
    public void take(Block block) {
      listener.block(block);
      progress.run();
    }

    @Override
    public Clues lookThrough(Clues open, FileConventions given) {
      if (search == null || !search.serves(open)) {
        search = new ClueSearch(open, given);
        CaseFile.this.lookThrough(search);
      }
      return search.lookThrough(open, given);
    }
  }
}
