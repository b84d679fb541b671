package dev.docket.weightgain.history;

import dev.docket.core.Assessor;
import dev.docket.core.CaseSource;
import dev.docket.core.Findings;
import dev.docket.core.Listing;
import dev.docket.weightgain.GainJudge;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Wraps a source of cases with a history. It reads the source twice: first to store every record,
 * in one transaction, then to hand each visit on, completed from all that is stored.
 */
public final class HistorySource implements CaseSource {
  private final CaseSource files;
  private final HistorySettings settings;
  private final GainJudge judge;
  private final Triage triage;
  private @Nullable Database database;

  /**
   * Checks the history, but neither creates nor changes it.
   *
   * @param assessors the job's, among them a {@link HistoryEvaluator}
   * @throws SetupException if the file is not a history, or is from a newer docket
   */
  public HistorySource(CaseSource files, HistorySettings settings, List<Assessor> assessors) {
    Assessor weightGain =
        assessors.stream()
            .filter(each -> each.judge() instanceof HistoryJudge)
            .findFirst()
            .orElseThrow();
    HistoryFile.check(settings.database());
    this.files = files;
    this.settings = settings;
    this.judge = (HistoryJudge) weightGain.judge();
    this.triage = new Triage(weightGain.options());
  }

  @Override
  public Findings read(Listener listener) throws IOException {
    closeDatabase();
    Database history = HistoryFile.open(settings.database());
    database = history;
    Admission admission = new Admission(settings, judge.reader());

    history.begin();
    Doubts doubts = new Doubts(history, settings.carried());
    Intake intake = new Intake(history, admission, listener);
    files.read(intake);
    RunVisits visits = new RunVisits(history, judge.rules());
    intake.store(doubts, visits);
    history.commit();

    // One transaction spares SQLite a lock on the file for each patient.
    history.begin();
    Completion completion = new Completion(visits, admission, doubts);
    Findings found = files.read(new SecondPass(listener, intake, completion));
    FollowUpList list = new FollowUpList(history, settings, judge.rules(), triage);
    Findings all = findings(found, history, list, completion.neverFilled());
    history.commit();
    return all;
  }

  @Override
  public void close() throws IOException {
    try (files) {
      closeDatabase();
    }
  }

  private void closeDatabase() {
    if (database != null) {
      database.close();
      database = null;
    }
  }

  private Findings findings(
      Findings found, Database history, FollowUpList list, List<String> neverFilled) {
    Map<String, Long> listed = list.compile();
    Patients patients = new Patients(history);
    LocalDate latestVisit = patients.latestVisit(settings.asOf());

    Map<String, Object> stored = new LinkedHashMap<>();
    stored.put("patients", patients.count());
    if (latestVisit != null) {
      stored.put("latest_visit", latestVisit);
    }
    Map<String, Object> facts = new LinkedHashMap<>(found.facts());
    facts.put("asOf", settings.asOf());
    facts.put("history", stored);
    facts.put("follow_up", listed);

    List<Findings.Notice> notices = new ArrayList<>(found.notices());
    LocalDate quietSince = latestVisit != null ? latestVisit : new Runs(history).dayOf(1);
    int quietDays = Days.between(quietSince, settings.asOf());
    if (quietDays >= settings.staleAfter().orElse(Integer.MAX_VALUE)) {
      notices.add(new Findings.Notice(Text.HISTORY.get("stale", quietDays, quietSince), true));
    }
    for (String column : neverFilled) {
      notices.add(new Findings.Notice(Text.HISTORY.get("never-filled", column), false));
    }
    long total = listed.values().stream().mapToLong(Long::longValue).sum();
    long urgent = listed.getOrDefault(Priority.ACT.word(), 0L);
    notices.add(
        new Findings.Notice(Text.HISTORY.get("listed", settings.asOf(), total, urgent), false));

    List<Listing> listings = new ArrayList<>(found.listings());
    listings.add(list);
    return new Findings(facts, notices, listings);
  }
}
