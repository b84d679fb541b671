package dev.docket.run;

import dev.docket.clinic.followup.ListSettings;
import dev.docket.clinic.followup.Reason;
import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.RosterCheck;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.review.Figures;
import dev.docket.clinic.review.Review;
import dev.docket.clinic.review.ReviewPeriod;
import dev.docket.clinic.store.History;
import dev.docket.clinic.store.Rosters;
import dev.docket.clinic.view.review.ReviewReports;
import dev.docket.core.Assessor;
import dev.docket.core.Findings;
import dev.docket.core.Findings.Notice;
import dev.docket.job.HistoryKeys;
import dev.docket.job.Job;
import dev.docket.job.JobKeys;
import dev.docket.job.Publication;
import dev.docket.job.Version;
import dev.docket.report.ReportContext;
import dev.docket.report.ReportFormat;
import dev.docket.report.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Publishes the review of a job's history. */
final class ReviewWiring {
  private final JobRun run;
  private final Job job;
  private final HistoryKeys stored;
  private final ListSettings settings;
  private final ReviewPeriod period;
  private final Assessor gain;
  private final List<String> reports;

  private ReviewWiring(JobRun run) {
    this.run = run;
    job = run.job();
    stored = job.history().orElseThrow();
    settings = ClinicWiring.listSettings(run);

    period = ReviewPeriod.of(job.find(JobKeys.FROM), job.find(JobKeys.TO), settings.asOf());
    gain = ClinicWiring.gain(run.assessors());
    reports = job.reports(BuiltInReport.ALL).stream().map(ReportFormat::name).toList();
  }

  /**
   * Runs a job that has the key {@code review}.
   *
   * @throws dev.docket.core.SetupException if its period is wrong, or its history does not exist
   */
  static Publication publish(JobRun run) {
    ReviewWiring wiring = new ReviewWiring(run);
    // Before the locks are taken, which would make folders for a mistyped path.
    History.require(wiring.stored.file());
    return Publication.of(
        run.job(), run.started(), run.assessors(), wiring::write, folder -> List.of());
  }

  private Summary write(Path folder, List<Notice> notices) throws IOException {
    try (History history = History.openToRead(stored.file(), stored.patientKey())) {
      LocalDate lastNight =
          history.runs().all().stream().map(Run::asOf).reduce(Days::later).orElse(settings.asOf());
      Review review =
          new Review(
              period,
              job.carried(),
              settings.rules(),
              history.patients()::forEach,
              history.rosters().teams(),
              newestRosters(history.rosters()),
              lastNight,
              Reason::isAlarm);
      Figures figures = review.figures().lacking(history.unreadableCount());
      List<Notice> all = new ArrayList<>(notices);
      history.failures().forEach(failure -> all.add(new Notice(failure, true)));
      Summary summary = summary(figures, all);
      ReviewReports.write(
          review,
          figures,
          summary,
          new ReportContext(
              folder, job.name(), job.language(), List.of(gain), job.carried(), reports));
      return summary;
    }
  }

  private static List<RosterCheck> newestRosters(Rosters rosters) {
    return rosters.teamNames().stream()
        .flatMap(team -> rosters.of(team).stream().reduce((older, newer) -> newer).stream())
        .toList();
  }

  private Summary summary(Figures figures, List<Notice> ofFolder) {
    List<Notice> notices = new ArrayList<>(List.of(new Notice(figures.headline(), false)));
    figures.notices().forEach(notice -> notices.add(new Notice(notice, false)));
    notices.addAll(ofFolder);
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("from", period.from());
    facts.put("to", period.to());
    facts.put("visits", figures.visits());
    facts.put("pregnancies", figures.pregnancies());
    facts.put("history_seen_from", figures.all().seenFrom());
    facts.put("history_last_night", figures.lastNight());
    facts.put("options", gain.options().inForce());
    facts.put("method", gain.judge().method());
    return new Summary(
        job.name(),
        Version.current(),
        run.started().truncatedTo(ChronoUnit.SECONDS),
        figures.visits(),
        0,
        0,
        List.of(),
        Map.of(),
        List.of(),
        new Findings(Map.of("review", facts), notices, List.of(), Findings.Work.OVERVIEW),
        List.of(),
        "");
  }
}
