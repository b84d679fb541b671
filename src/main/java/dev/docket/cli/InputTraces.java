package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.clinic.shape.observations.CrossReference;
import dev.docket.clinic.store.Erasures;
import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import dev.docket.input.FileListener;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Listens to a job's inputs for the records of an erased patient. */
final class InputTraces implements FileListener, Records {
  /** A file or sheet that names her, and her lines in it. */
  record Trace(SourceFile file, Set<Erasures.Line> lines) {
    Message shown() {
      String first = Long.toString(lines.iterator().next().line());
      return CLI.get(
          lines.size() == 1 ? "forget-line" : "forget-lines", file.name(), first, lines.size() - 1);
    }
  }

  final List<Trace> naming = new ArrayList<>();

  /** The other files that could not be searched to their end, or at all. */
  final List<String> unread = new ArrayList<>();

  /** The digests of the files that were searched. */
  final Set<String> searched = new HashSet<>();

  /** The names of the files and sheets that hold someone else's records. */
  final Set<String> ofOthers = new HashSet<>();

  private final ErasedPatient patient;
  private final List<Path> ownFiles;
  private List<String> sheets = List.of();
  private Set<Erasures.Line> lines = new LinkedHashSet<>();
  private boolean rowsHidden;

  private InputTraces(ErasedPatient patient, List<Path> ownFiles) {
    this.patient = patient;
    this.ownFiles = ownFiles;
  }

  /** Searches the inputs. The job's own files may lie among them, and need no search. */
  static InputTraces in(CaseSource inputs, ErasedPatient patient, List<Path> ownFiles)
      throws IOException {
    int known = patient.learnt();
    InputTraces traces = new InputTraces(patient, ownFiles);
    inputs.read(traces);
    // A FHIR Patient may come after her observations.
    return patient.learnt() == known ? traces : in(inputs, patient, ownFiles);
  }

  @Override
  public void sheets(List<String> names) {
    sheets = names;
  }

  @Override
  public void block(Block block) {
    block.parse(this);
  }

  @Override
  public void endOf(SourceFile file) {
    boolean whole = file.status() == SourceFile.Status.READ;
    if (whole || !lines.isEmpty()) {
      searched.add(file.sha256());
    }
    if (!lines.isEmpty()) {
      naming.add(new Trace(file, lines));
    } else if ((rowsHidden || !whole) && !isOwn(file.name())) {
      unread.add(file.name());
    }
    lines = new LinkedHashSet<>();
    rowsHidden = false;
  }

  @Override
  public void add(Case subject) {
    if (patient.recognise(subject)) {
      found(subject.origin());
    } else if (subject.attachment(CrossReference.class).isEmpty() && !subject.id().isEmpty()) {
      ofOthers.add(subject.origin().file());
    }
  }

  @Override
  public void reject(Rejection rejection, Case readable) {
    add(readable);
  }

  @Override
  public void reject(Rejection rejection) {
    if (patient.isIn(rejection.id(), rejection.raw())) {
      found(rejection.origin());
    }
  }

  @Override
  public void context() {}

  /** The row was left out before it was read, as by {@code where}, so it may be anyone's. */
  @Override
  public void context(Message cause) {
    rowsHidden = true;
  }

  @Override
  public void skip(Origin origin, Message why) {}

  private void found(Origin origin) {
    lines.add(Erasures.Line.of(origin, sheets));
  }

  private boolean isOwn(String name) {
    String bare = name.substring(name.lastIndexOf('/') + 1);
    return ownFiles.stream().anyMatch(own -> bare.startsWith(own.getFileName().toString()));
  }
}
