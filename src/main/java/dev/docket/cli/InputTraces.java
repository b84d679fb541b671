package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;

import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Listens to a job's inputs for the records of an erased patient. */
final class InputTraces implements CaseSource.Listener, Records {
  private final ErasedPatient patient;
  private final List<Path> ownFiles;
  private final List<Message> naming = new ArrayList<>();
  private final List<String> unread = new ArrayList<>();
  private String firstLine = "";
  private long records;
  private boolean rowsHidden;

  /** Takes the job's own files, which may lie among its inputs and need no search. */
  InputTraces(ErasedPatient patient, List<Path> ownFiles) {
    this.patient = patient;
    this.ownFiles = ownFiles;
  }

  /** Returns each file that names her, with the first line that does. */
  List<Message> naming() {
    return naming;
  }

  /** Returns the other files that could not be searched to their end, or at all. */
  List<String> unread() {
    return unread;
  }

  @Override
  public void block(Block block) {
    block.parse(this);
  }

  @Override
  public void endOf(SourceFile file) {
    if (records > 0) {
      String code = records == 1 ? "forget-line" : "forget-lines";
      naming.add(CLI.get(code, file.name(), firstLine, records - 1));
    } else if ((rowsHidden || file.status() != SourceFile.Status.READ) && !isOwn(file.name())) {
      unread.add(file.name());
    }
    records = 0;
    rowsHidden = false;
  }

  @Override
  public void add(Case subject) {
    if (patient.recognise(subject)) {
      found(subject.origin());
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
    if (records++ == 0) {
      firstLine = Long.toString(origin.line());
    }
  }

  private boolean isOwn(String name) {
    String bare = name.substring(name.lastIndexOf('/') + 1);
    return ownFiles.stream().anyMatch(own -> bare.startsWith(own.getFileName().toString()));
  }
}
