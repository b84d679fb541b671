package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.followup.FollowUpList;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.store.History;
import dev.docket.core.Findings;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One run against a history. It stores every record and the night's list in one transaction. */
final class Night implements AutoCloseable {
  final StoredFiles files;
  final Groups groups;
  private final HistorySettings settings;
  private final History history;
  private final Run run;
  private @Nullable FollowUpList list;

  Night(HistorySettings settings) {
    this.settings = settings;
    history = History.openToWrite(settings.file(), settings.carried().key());
    try {
      run = history.runs().begin(settings.asOf());
      groups = new Groups(history, settings);
    } catch (RuntimeException e) {
      history.close();
      throw e;
    }
    files = new StoredFiles(history, settings, run);
  }

  /** Stores the records, leaves their results in the spools, and works out the list. */
  Findings store(FileIntake intake, Spools spools, Findings ofFiles) {
    TeamLimits limits = new TeamLimits(history, groups, intake.files());
    files.register(intake.files());
    history.keyColumns().adopt(BitSet.valueOf(new long[] {intake.cpfColumns}));
    Linking linking = new Linking(history, spools, limits);
    linking.run();
    intake.successors.limit(limits);
    intake.successors.apply(spools, history);
    intake.deletions.apply(history, limits);
    Storing storing = new Storing(history, settings, run, intake, linking, groups, limits);
    new ByPatient(spools, storing).run(intake.settings.threads());
    files.markStored(intake.files(), intake.keys.isByCpf());
    RosterWatch rosters = new RosterWatch(history.rosters(), settings, run);
    rosters.review(intake.files(), storing.rosters());
    Transfers transfers = groups.settle();
    rosters.watch(groups);
    FollowUpList followUp = new FollowUpList(history, settings.list());
    list = followUp;
    followUp.compile(run, intake.settings.threads());
    groups.shareWith(followUp);

    NightFindings findings =
        new NightFindings(ofFiles.with(intake.notices()), history, settings, run);
    findings.addHistory(followUp.latestVisit(), rosters);
    findings.addPassedOver(files.passedOver());
    findings.addTransfers(transfers);
    linking.notices().forEach(findings::remark);
    storing.strangers().notice().ifPresent(findings::remark);
    storing.neverFilled().forEach(column -> findings.remark(CLINIC.get("never-filled", column)));
    history.commit();
    return findings.with(followUp, intake.files());
  }

  @Override
  public void close() {
    try (history) {
      if (list != null) {
        list.close();
      }
    }
  }
}
