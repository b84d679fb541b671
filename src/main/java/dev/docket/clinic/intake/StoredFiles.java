package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;
import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.store.Erasures;
import dev.docket.clinic.store.History;
import dev.docket.clinic.store.Sources;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Tells the history which files a run read, and passes over those that {@code onlyNew} may. */
final class StoredFiles {
  /** Marks a stored content whose team or day may come from its file's name. */
  private static final String AS_NAMED = " roster";

  private final History history;
  private final HistorySettings settings;
  private final Run run;
  private final Set<String> passedOver = new HashSet<>();
  private int filesPassedOver;

  StoredFiles(History history, HistorySettings settings, Run run) {
    this.history = history;
    this.settings = settings;
    this.run = run;
  }

  Optional<Message> reasonToPassOver(String file, Supplier<String> digest) {
    if (!settings.onlyNew()) {
      return Optional.empty();
    }
    String sha256 = digest.get();
    Sources sources = history.sources();
    boolean stored =
        sources.isStored(file, sha256, settings.reading(), settings.namesRosters())
            || sources.isStored(file, sha256, settings.reading() + AS_NAMED, true);
    if (!stored) {
      return Optional.empty();
    }
    LocalDate firstRead = history.runs().get(sources.firstRun(sha256)).asOf();
    if (firstRead.isAfter(run.asOf())) {
      return Optional.empty();
    }
    passedOver.add(sha256);
    filesPassedOver++;
    return Optional.of(CLINIC.get("already-stored", firstRead));
  }

  Set<Erasures.Line> erasedLines(Supplier<String> digest) {
    return history.erasures().linesOf(digest);
  }

  int passedOver() {
    return filesPassedOver;
  }

  /** Gives each file that had records, or is a roster, its place in the history. */
  void register(List<InputFile> files) {
    passedOver.forEach(sha256 -> history.sources().passOver(sha256, run));
    int blocks = 0;
    for (InputFile file : files) {
      SourceFile ended = file.ended();
      if (file.endBlock > blocks || ended.status() == SourceFile.Status.READ) {
        String name = history.sources().nameFor(ended.name(), ended.sha256());
        RecordOrigin read = history.sources().read(name, ended.sha256(), run);
        file.mayHoldErased = history.erasures().isUnsearched(ended.sha256());
        file.stored(read);
        file.wasReadBefore = firstSeen(read.fileRun()).isBefore(run.asOf());
        RosterTitle title = file.title;
        if (title != null && file.isOfClinic()) {
          LocalDate day = requireNonNullElse(title.day(), firstSeen(read.fileRun()));
          file.roster =
              history
                  .rosters()
                  .register(title.team(), day, read.fileRun(), title.time(), title.filters());
        }
      }
      blocks = file.endBlock;
    }
  }

  /** Notes the files of which another night would store nothing more. */
  void markStored(List<InputFile> files, boolean keyedByCpf) {
    Map<String, String> storedUnder = new HashMap<>();
    Set<String> again = new HashSet<>();
    for (InputFile file : files) {
      SourceFile read = file.reported(keyedByCpf);
      if (file.mustBeReadAgain || read.status().isFault() || file.isJoined()) {
        again.add(read.sha256());
      } else if (file.title != null && read.status() == SourceFile.Status.READ) {
        storedUnder.put(read.sha256(), settings.reading() + AS_NAMED);
      } else if (read.status() == SourceFile.Status.READ) {
        storedUnder.putIfAbsent(read.sha256(), settings.reading());
      }
    }
    storedUnder.keySet().removeAll(again);
    storedUnder.remove("");
    storedUnder.forEach(history.sources()::markStored);
  }

  /** Returns the night on which a content was first seen, unless that night's day was in error. */
  private LocalDate firstSeen(int fileRun) {
    List<Run> runs = history.runs().all();
    return runs.subList(fileRun - 1, runs.size()).stream()
        .map(Run::asOf)
        .filter(day -> !day.isAfter(run.asOf()))
        .findFirst()
        .orElseThrow();
  }
}
