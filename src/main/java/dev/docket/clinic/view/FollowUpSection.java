package dev.docket.clinic.view;

import dev.docket.clinic.followup.FollowUp;
import dev.docket.clinic.followup.Priority;
import dev.docket.clinic.followup.Standing;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.core.Assessor;
import dev.docket.core.Findings;
import dev.docket.core.Listing;
import dev.docket.report.html.ByteBudget;
import dev.docket.report.html.FittedRows;
import dev.docket.report.html.Html;
import dev.docket.report.html.ListingContext;
import dev.docket.report.html.Shortened;
import dev.docket.report.wording.Words;
import dev.docket.weightgain.Baseline;
import dev.docket.weightgain.GainJudge;
import dev.docket.weightgain.Standard;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The follow-up list in the page: first those who are new or worse, then the rest. When not all of
 * it fits, the most urgent patients do, whichever part they are in.
 */
public final class FollowUpSection {
  /** The share of the list's bytes for lines with a curve and a record, which are far larger. */
  private static final double FOR_FULL_LINES = 0.4;

  private static final int MOST_BANNERS = 20;

  /** Those who are new or worse, or the rest. */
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

  private final Standard standard;
  private final ListWording wording;
  private final Words words;
  private final ByteBudget budget;
  private final ByteBudget forFullLines;
  private final Map<Priority, OpenGroup> changed = new LinkedHashMap<>();
  private final Map<Priority, OpenGroup> rest = new LinkedHashMap<>();
  private boolean fullLinesFit = true;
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
    forFullLines = budget.part(FOR_FULL_LINES);
  }

  static Html draw(Listing listing, ListingContext context) {
    FollowUpSection section = new FollowUpSection(context);
    Words words = section.words;
    listing.forEach(row -> section.add(new PatientLine((FollowUp) row, section.wording)));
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
            "parts", List.of(part("changed", section.changed), part("rest", section.rest)),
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
    OpenGroup group =
        (line.isNewOrWorse() ? changed : rest)
            .computeIfAbsent(line.row().line().priority(), absent -> new OpenGroup());
    group.total++;
    if (fullLinesFit) {
      Html full = fullLine(line);
      fullLinesFit = forFullLines.take(full);
      if (fullLinesFit) {
        group.drawn.add(full);
        return;
      }
    }
    if (linesFit) {
      Html brief = patient(line, "", Html.EMPTY, Html.note(words.say("record-left-out")));
      linesFit = budget.take(brief);
      if (linesFit) {
        group.drawn.add(brief);
      }
    }
  }

  private Html fullLine(PatientLine line) {
    Standing standing = line.row().standing();
    Weighing latest = standing.latest();
    Baseline baseline = latest == null ? null : latest.assessment().baseline();
    Pregnancy pregnancy = standing.pregnancy();
    Html record =
        pregnancy == null
            ? Html.EMPTY
            : Html.of(
                "clinic/record",
                Map.of(
                    "facts",
                    new PregnancyFacts(
                        standing.timeline(), pregnancy, standing.weighings(), wording),
                    "words",
                    words));
    return patient(
        line,
        baseline != null && baseline.twins() ? words.say("twins") : "",
        GainCurve.draw(standing.weighings(), line.row().line().dayNow(), standard, words),
        record);
  }

  private static Html patient(PatientLine line, String twins, Html curve, Html record) {
    return Html.of(
        "clinic/patient", Map.of("line", line, "twins", twins, "curve", curve, "record", record));
  }
}
