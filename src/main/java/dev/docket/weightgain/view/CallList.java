package dev.docket.weightgain.view;

import dev.docket.core.Listing;
import dev.docket.core.Message;
import dev.docket.report.html.FittedRows;
import dev.docket.report.html.Html;
import dev.docket.report.html.ListingContext;
import dev.docket.report.wording.Words;
import dev.docket.weightgain.Standard;
import dev.docket.weightgain.Warning;
import dev.docket.weightgain.history.FollowUp;
import dev.docket.weightgain.history.Priority;
import dev.docket.weightgain.history.Weighing;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The follow-up list in the page. When not all of it fits, the most urgent patients do. */
public final class CallList {
  /** The patients under one priority. */
  public record Heading(Priority priority, FittedRows patients) {}

  private final Standard standard;
  private final ListingContext context;
  private final Words words;
  private final Words labels;
  private final Map<Priority, List<Html>> drawn = new EnumMap<>(Priority.class);
  private final Map<Priority, Long> counts = new LinkedHashMap<>();
  private boolean full;

  private CallList(Standard standard, ListingContext context, Words words, Words labels) {
    this.standard = standard;
    this.context = context;
    this.words = words;
    this.labels = labels;
  }

  static Html draw(Listing listing, ListingContext context, Standard standard, Words words) {
    CallList list = new CallList(standard, context, words, words.from(listing.messages()));
    listing.forEach(row -> list.add((FollowUp) row));
    List<Heading> headings = new ArrayList<>();
    list.counts.forEach(
        (priority, count) ->
            headings.add(
                new Heading(
                    priority,
                    new FittedRows(list.drawn.getOrDefault(priority, List.of()), count))));
    return Html.of(
        "weightgain/calls",
        Map.of("headings", headings, "context", context, "words", words, "labels", list.labels));
  }

  private void add(FollowUp patient) {
    counts.merge(patient.priority(), 1L, Long::sum);
    if (full) {
      return;
    }
    Html html =
        Html.of(
            "weightgain/patient",
            Map.of(
                "patient",
                patient,
                "cautions",
                cautions(patient),
                "curve",
                Curve.draw(patient, standard, words),
                "words",
                words,
                "labels",
                labels));
    full = !context.budget().take(html);
    if (!full) {
      drawn.computeIfAbsent(patient.priority(), absent -> new ArrayList<>()).add(html);
    }
  }

  /** Returns the warnings on her latest visit that her reasons do not already give. */
  private List<Message> cautions(FollowUp patient) {
    Weighing latest = patient.latest();
    if (latest == null) {
      return List.of();
    }
    List<Message> reasons = patient.reasons();
    return latest.assessment().warnings().stream()
        .map(Warning::message)
        .filter(warning -> reasons.stream().noneMatch(reason -> gives(reason, warning)))
        .toList();
  }

  private boolean gives(Message reason, Message warning) {
    return reason.code().equals(warning.code()) || words.of(reason).contains(words.of(warning));
  }
}
