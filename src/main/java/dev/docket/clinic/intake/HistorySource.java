package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;
import static java.util.Objects.requireNonNull;

import dev.docket.clinic.followup.FollowUpList;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.store.History;
import dev.docket.core.CaseSource;
import dev.docket.core.Findings;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Wraps a source of cases with a history. It reads the source once, stores every record and the
 * night's list in one transaction, and then hands each visit on, completed from all that is stored.
 */
public final class HistorySource implements CaseSource {
  private final CaseSource files;
  private final HistorySettings settings;
  private @Nullable History history;
  private @Nullable FollowUpList list;

  /**
   * Checks the history, but neither creates nor changes it.
   *
   * @param files makes the source to wrap, which may ask for a key's stored entries while it is
   *     read
   * @throws SetupException if the file is not a history, or is from a newer docket
   */
  public HistorySource(
      Function<Function<String, List<Entry>>, CaseSource> files, HistorySettings settings) {
    History.exists(settings.file());
    this.settings = settings;
    this.files = files.apply(this::storedEntries);
  }

  @Override
  public Findings read(Listener listener) throws IOException {
    closeHistory();
    History open = History.openToWrite(settings.file(), settings.carried().key());
    history = open;
    Run run = open.runs().begin(settings.asOf());
    StoredFiles stored = new StoredFiles(open, settings, run);
    try (Spools spools = new Spools();
        FileIntake intake = new FileIntake(settings, spools, stored, listener)) {
      NightFindings findings = new NightFindings(intake.read(files), open, settings, run);
      stored.register(intake.files());
      open.keyColumns().adopt(intake.cpfColumns());

      Linking linking = new Linking(open, spools);
      linking.run();
      Storing storing = new Storing(open, settings, run, spools, intake, linking);
      storing.run();
      spools.byKey.close();
      stored.markStored(intake.files(), intake.isKeyedByCpf());
      RosterWatch rosters = new RosterWatch(open.rosters(), settings, run);
      rosters.review(intake.files(), storing.rosters());

      FollowUpList followUp = new FollowUpList(open, settings.list());
      list = followUp;
      followUp.compile(run, settings.threads());
      findings.addHistory(followUp.latestVisit(), rosters);
      findings.addPassedOver(stored.passedOver());
      linking.notices().forEach(findings::remark);
      storing.strangers().notice().ifPresent(findings::remark);
      storing.neverFilled().forEach(column -> findings.remark(CLINIC.get("never-filled", column)));
      open.commit();

      Replay.run(intake, spools.results, listener);
      return findings.with(followUp);
    }
  }

  @Override
  public void close() throws IOException {
    try (files) {
      closeHistory();
    }
  }

  private List<Entry> storedEntries(String key) {
    History open = requireNonNull(history);
    Patient patient = open.patients().find(open.links().resolve(key));
    return patient == null ? List.of() : patient.entries();
  }

  @SuppressWarnings("try") // The resources are only closed.
  private void closeHistory() {
    try (History open = history;
        FollowUpList lines = list) {
      history = null;
      list = null;
    }
  }
}
