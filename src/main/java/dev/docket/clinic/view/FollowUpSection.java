package dev.docket.clinic.view;

import dev.docket.clinic.followup.FollowUp;
import dev.docket.clinic.followup.Priority;
import dev.docket.clinic.followup.Standing;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.core.Assessor;
import dev.docket.core.Findings;
import dev.docket.core.Listing;
import dev.docket.report.Words;
import dev.docket.report.html.ByteBudget;
import dev.docket.report.html.FittedRows;
import dev.docket.report.html.Html;
import dev.docket.report.html.ListingContext;
import dev.docket.report.html.Shortened;
import dev.docket.weightgain.Baseline;
import dev.docket.weightgain.GainJudge;
import dev.docket.weightgain.Standard;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The follow-up list in the page: first those to act on now, then those who are new or worse, then
 * the rest. When not all of it fits, the most urgent patients do, whichever part they are in.
 */
public final class FollowUpSection {
  /**
   * The share of the list's bytes that bare lines may take. Curves and records get what is left.
   */
  private static final double FOR_LINES = 0.75;

  private static final int MOST_BANNERS = 20;

  /** Those to act on now, the others who are new or worse, or the rest. */
  public record Part(String name, List<PriorityGroup> groups) {
    public long total() {
      return groups.stream().mapToLong(group -> group.patients().total()).sum();
    }
  }

  /** The patients of one part who have one priority. */
  public record PriorityGroup(Priority priority, FittedRows patients) {}

  /** A {@link PriorityGroup} while the list is being read. */
  private static final class OpenGroup {
    final List<Html> drawn = new ArrayList<>();
    long total;
  }

  /** A line that fits in the page, and its place among its group's. */
  private record FittedLine(PatientLine line, OpenGroup group, int place) {}

  private final Standard standard;
  private final ListWording wording;
  private final Words words;
  private final ByteBudget budget;
  private final ByteBudget forLines;
  private final List<FittedLine> fitted = new ArrayList<>();
  private final Map<Priority, OpenGroup> act = new LinkedHashMap<>();
  private final Map<Priority, OpenGroup> changed = new LinkedHashMap<>();
  private final Map<Priority, OpenGroup> rest = new LinkedHashMap<>();

  private boolean linesFit = true;

  private FollowUpSection(ListingContext context) {
    standard =
        context.report().assessors().stream()
            .map(Assessor::judge)
            .filter(GainJudge.class::isInstance)
            .map(judge -> ((GainJudge) judge).standard())
            .findFirst()
            .orElseThrow();
    wording = ListWording.of(context.report(), context.run().summary());
    words = wording.words();
    budget = context.budget();
    forLines = budget.part(FOR_LINES);
  }

  static Html draw(Listing listing, ListingContext context) {
    FollowUpSection section = new FollowUpSection(context);
    Words words = section.words;
    listing.forEach(row -> section.add(new PatientLine((FollowUp) row, section.wording)));
    section.addRecords();
    List<String> oldRosters =
        context.run().summary().findings().notices().stream()
            .filter(notice -> !notice.failing())
            .map(Findings.Notice::message)
            .filter(message -> message.code().equals("old-roster"))
            .limit(MOST_BANNERS)
            .map(message -> words.sentence(message, Shortened.SENTENCE))
            .toList();
    return Html.of(
        "clinic/list",
        Map.of(
            "parts",
                List.of(
                    part("act", section.act),
                    part("changed", section.changed),
                    part("rest", section.rest)),
            "banners", oldRosters,
            "caveat",
                section
                    .standard
                    .caveat()
                    .map(caveat -> words.sentence(caveat, Shortened.SENTENCE))
                    .orElse(""),
            "asOf", section.wording.asOf(),
            "context", context,
            "words", words,
            "labels", section.wording.labels()));
  }

  private static Part part(String name, Map<Priority, OpenGroup> open) {
    List<PriorityGroup> groups = new ArrayList<>();
    open.forEach(
        (priority, group) ->
            groups.add(new PriorityGroup(priority, new FittedRows(group.drawn, group.total))));
    return new Part(name, groups);
  }

  private void add(PatientLine line) {
    Priority priority = line.row().line().priority();
    Map<Priority, OpenGroup> part =
        priority == Priority.ACT ? act : line.isNewOrWorse() ? changed : rest;
    OpenGroup group = part.computeIfAbsent(priority, absent -> new OpenGroup());
    group.total++;
    if (linesFit) {
      Html bare = patient(line, "", Html.note(words.say("record-left-out")));
      linesFit = forLines.take(bare);
      if (linesFit) {
        fitted.add(new FittedLine(line, group, group.drawn.size()));
        group.drawn.add(bare);
      }
    }
  }

  /** Gives the lines their curves and records, the most urgent first, while there is room. */
  private void addRecords() {
    for (FittedLine next : fitted) {
      Standing standing = next.line.row().standing();
      Html curve =
          GainCurve.draw(standing.weighings(), next.line.row().line().dayNow(), standard, words);
      Html details = Html.join(List.of(curve, record(standing)));
      if (!budget.take(details)) {
        return;
      }
      next.group.drawn.set(next.place, patient(next.line, twins(standing), details));
    }
  }

  private Html record(Standing standing) {
    Pregnancy pregnancy = standing.pregnancy();
    if (pregnancy == null) {
      return Html.EMPTY;
    }
    PregnancyFacts facts =
        new PregnancyFacts(standing.timeline(), pregnancy, standing.weighings(), wording);
    return Html.of("clinic/record", Map.of("facts", facts, "words", words));
  }

  private String twins(Standing standing) {
    Weighing latest = standing.latest();
    Baseline baseline = latest == null ? null : latest.assessment().baseline();
    return baseline != null && baseline.twins() ? words.say("twins") : "";
  }

  private static Html patient(PatientLine line, String twins, Html details) {
    return Html.of("clinic/patient", Map.of("line", line, "twins", twins, "details", details));
  }
}
