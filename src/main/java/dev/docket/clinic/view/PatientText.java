package dev.docket.clinic.view;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.followup.FollowUp;
import dev.docket.clinic.followup.PatientReport;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.timeline.PatientTimeline;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.core.Carried;
import dev.docket.core.Language;
import dev.docket.report.KeptColumns;
import dev.docket.report.Words;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A patient's record as {@code docket patient} prints it. */
public final class PatientText {
  private final ListWording wording;
  private final Words words;
  private final List<String> lines = new ArrayList<>();

  private PatientText(ListWording wording) {
    this.wording = wording;
    this.words = wording.words();
  }

  /** Returns who she is, why she is or is not on the list of a day, and each of her pregnancies. */
  public static List<String> lines(
      PatientReport report, Carried carried, LocalDate asOf, Language language) {
    PatientText text = new PatientText(ListWording.of(asOf, carried, language));
    PatientTimeline timeline = report.standing().timeline();
    text.who(timeline.patient(), carried);
    text.place(report);
    for (Pregnancy pregnancy : timeline.pregnancies().all()) {
      text.pregnancy(timeline, pregnancy);
    }
    return text.lines;
  }

  private void who(Patient patient, Carried carried) {
    List<String> kept = carried.keep().stream().map(patient.labels()::get).toList();
    String group =
        carried
            .groupBy()
            .map(header -> patient.labels().groupOn(header, wording.asOf()))
            .orElse("");
    lines.add(
        Stream.of(
                List.of(wording.kept().title(patient.id(), kept), patient.id()),
                wording.kept().details(patient.id(), kept).stream()
                    .map(KeptColumns.Value::labelled)
                    .toList(),
                List.of(group))
            .flatMap(List::stream)
            .filter(part -> !part.isEmpty())
            .distinct()
            .map(words::of)
            .collect(Collectors.joining(" · ")));
  }

  private void place(PatientReport report) {
    FollowUp row = report.row();
    if (row == null) {
      lines.add(
          words.say(
              "not-listed", wording.asOf(), requireNonNull(report.standing().whyNotListed())));
    } else {
      PatientLine line = new PatientLine(row, wording);
      lines.add(
          words.say(
              "listed", wording.asOf(), line.priority(), StringUtils.uncapitalize(line.change())));
      line.reasons().forEach(this::detail);
      line.cautions().forEach(this::detail);
      detail(words.say("next-step", line.nextStep()));
    }
    detail(PatientLine.bloodPressure(report.standing().pressure(), words));
  }

  private void detail(String text) {
    if (!text.isEmpty()) {
      lines.add("  " + text);
    }
  }

  private void pregnancy(PatientTimeline timeline, Pregnancy pregnancy) {
    lines.add("");
    lines.add(
        words.say(pregnancy.isDated() ? "pregnancy" : "pregnancy-undated", pregnancy.opened()));
    for (PregnancyFacts.Table table :
        new PregnancyFacts(timeline, pregnancy, timeline.weighings(pregnancy), wording).tables()) {
      detail(table.title());
      if (table.rows().isEmpty()) {
        detail("  " + words.say("none"));
      }
      int labels = widest(table, PregnancyFacts.Row::label);
      int values = widest(table, PregnancyFacts.Row::value);
      for (PregnancyFacts.Row row : table.rows()) {
        String source = row.source().isEmpty() ? "" : " (" + row.source() + ")";
        detail(
            "  "
                + StringUtils.rightPad(row.label(), labels + 2)
                + StringUtils.rightPad(row.value(), values + 2)
                + (row.remark() + source).strip());
      }
    }
  }

  private static int widest(PregnancyFacts.Table table, Function<PregnancyFacts.Row, String> cell) {
    return table.rows().stream().map(cell).mapToInt(String::length).max().orElse(0);
  }
}
