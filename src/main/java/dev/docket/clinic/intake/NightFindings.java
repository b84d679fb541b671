package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;
import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.followup.FollowUpList;
import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.store.History;
import dev.docket.core.Findings;
import dev.docket.core.Listing;
import dev.docket.core.Message;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers what a night with a history adds to the run's summary. */
final class NightFindings {
  private final History history;
  private final HistorySettings settings;
  private final Run run;
  private final Map<String, Object> facts;
  private final List<Findings.Notice> notices;
  private final List<Listing> listings;

  NightFindings(Findings ofFiles, History history, HistorySettings settings, Run run) {
    this.history = history;
    this.settings = settings;
    this.run = run;
    facts = new LinkedHashMap<>(ofFiles.facts());
    notices = new ArrayList<>(ofFiles.notices());
    listings = new ArrayList<>(ofFiles.listings());
    facts.put("asOf", settings.asOf());
  }

  void remark(Message message) {
    notices.add(new Findings.Notice(message, false));
  }

  /** Says what the history holds, and whether it is the job's own and up to date. */
  void addHistory(@Nullable LocalDate latestVisit, RosterWatch rosters) {
    Map<String, Object> stored = new LinkedHashMap<>();
    stored.put("patients", history.patients().count());
    if (latestVisit != null) {
      stored.put("latest_visit", latestVisit);
    }
    String file = settings.file().getFileName().toString();
    stored.put("file", file);
    stored.put("id", history.identity());
    settings
        .lastSummary()
        .get()
        .flatMap(LastHistory::in)
        // Without a job file, a command that names another history is another job.
        .filter(last -> settings.hasJobFile() || last.file().equals(file))
        .ifPresent(last -> compare(last, stored));
    facts.put("history", stored);
    history.warning().ifPresent(this::remark);
    history.failures().forEach(failure -> notices.add(new Findings.Notice(failure, true)));

    notices.addAll(rosters.notices());
    if (!rosters.facts().isEmpty()) {
      facts.put("rosters", rosters.facts());
      return;
    }
    LocalDate quietSince = requireNonNullElse(latestVisit, history.runs().get(1).asOf());
    int quietDays = Days.between(quietSince, settings.asOf());
    if (quietDays >= settings.staleAfter().orElse(Integer.MAX_VALUE)) {
      notices.add(new Findings.Notice(CLINIC.get("stale", quietDays, quietSince), true));
    }
  }

  void addPassedOver(int files) {
    if (files > 0) {
      facts.put("passed_over", files);
      remark(CLINIC.get("passed-over", files));
    }
  }

  void addTransfers(Transfers transfers) {
    if (!transfers.moves().isEmpty()) {
      remark(CLINIC.get("transferred", transfers.moves().size()));
      listings.add(transfers);
    }
  }

  Findings with(FollowUpList list, List<InputFile> files) {
    facts.put("follow_up", list.counts());
    remark(list.headline());
    listings.add(0, list.listing());
    Unidentified unidentified = Unidentified.in(files, history.rosters(), settings.carried());
    if (!unidentified.women().isEmpty()) {
      listings.add(unidentified);
    }
    return new Findings(
        facts,
        notices,
        listings,
        facts.containsKey("passed_over") ? Findings.Work.PASSED_OVER : Findings.Work.STORED);
  }

  private void compare(LastHistory last, Map<String, Object> stored) {
    boolean isNew = run.number() == 1;
    String replaced = last.replaced();
    if (!last.isContinuedBy(history.identity(), isNew)) {
      String code = isNew ? "history-lost" : "history-swapped";
      notices.add(new Findings.Notice(CLINIC.get(code, history.name()), true));
      replaced = last.id();
    }
    if (!replaced.isEmpty() && !replaced.equals(history.identity())) {
      stored.put("replaced", replaced);
    }
  }
}
