package dev.docket.cli.clinic;

import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import dev.docket.weightgain.history.Forgotten;
import java.util.ArrayList;
import java.util.List;

/** Listens to a job's inputs for the records of a forgotten patient. */
final class InputTraces implements CaseSource.Listener, Records {
  private final Forgotten patient;
  private final List<Message> naming = new ArrayList<>();
  private final List<String> unread = new ArrayList<>();
  private String firstLine = "";
  private long records;

  InputTraces(Forgotten patient) {
    this.patient = patient;
  }

  /** Returns each file that names her, with the first line that does. */
  List<Message> naming() {
    return naming;
  }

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
      naming.add(ClinicCommandMessages.CLINIC.get(code, file.name(), firstLine, records - 1));
    } else if (file.status().isFault()) {
      unread.add(file.name());
    }
    records = 0;
  }

  @Override
  public void add(Case subject) {
    if (patient.isIn(subject)) {
      found(subject.origin());
    }
  }

  @Override
  public void reject(Rejection rejection) {
    if (patient.isIn(rejection.id(), rejection.raw())) {
      found(rejection.origin());
    }
  }

  @Override
  public void context() {}

  @Override
  public void skip(Origin origin, Message why) {}

  private void found(Origin origin) {
    if (records++ == 0) {
      firstLine = Long.toString(origin.line());
    }
  }
}
