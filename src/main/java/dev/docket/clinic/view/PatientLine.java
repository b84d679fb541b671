package dev.docket.clinic.view;

import static dev.docket.messages.Bundles.LIST_PAGE;

import dev.docket.clinic.followup.Change;
import dev.docket.clinic.followup.FollowUp;
import dev.docket.clinic.followup.Line;
import dev.docket.clinic.followup.Priority;
import dev.docket.clinic.followup.Reason;
import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.PatientKey;
import dev.docket.core.Decimal;
import dev.docket.core.Message;
import dev.docket.report.KeptColumns;
import dev.docket.report.Words;
import dev.docket.report.html.Shortened;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Warning;
import dev.docket.weightgain.view.Kilograms;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One patient's line of the follow-up list, in words. The page, the worksheet and {@code docket
 * patient} all show it. What does not apply to her is the empty text.
 */
public final class PatientLine {
  private final FollowUp row;
  private final Line line;
  private final ListWording wording;
  private final Words words;

  PatientLine(FollowUp row, ListWording wording) {
    this.row = row;
    this.line = row.line();
    this.wording = wording;
    this.words = wording.words();
  }

  public FollowUp row() {
    return row;
  }

  /** Returns her name if the job keeps it, else her id. */
  public String title() {
    return wording.kept().title(line.id(), row.kept());
  }

  /**
   * Returns her id and her key, less what the line says elsewhere. They differ when an export has
   * both a CNS and a CPF, and a nurse may search for either.
   */
  public List<String> ids() {
    List<String> ids = new ArrayList<>(row.keyColumns().values());
    ids.add(0, line.id());
    Set<String> said = new HashSet<>();
    Stream.concat(Stream.of(title(), row.group()), details().stream().map(KeptColumns.Value::text))
        .map(PatientKey::plain)
        .forEach(said::add);
    ids.removeIf(id -> !said.add(PatientKey.plain(id)));
    return ids;
  }

  /** Says which of her numbers an id is; empty unless the job knows women by CPF or CNS. */
  public String kindOf(String id) {
    boolean national =
        row.keyColumns().keySet().stream().anyMatch(key -> key.matches("(?i).*(cpf|cns).*"));
    String digits = national ? id.replaceAll("[-. ]", "") : "";
    return digits.matches("\\d{15}") ? "CNS" : digits.matches("\\d{11}") ? "CPF" : "";
  }

  public String yearsOld() {
    return line.years() == 0 ? "" : words.say("years-old", line.years());
  }

  /** Returns her other kept values, such as her phone. */
  public List<KeptColumns.Value> details() {
    return wording.kept().details(line.id(), row.kept()).stream()
        .filter(value -> !value.text().equals(row.group()))
        .toList();
  }

  String priority() {
    return wording.labels().heading("priority", line.priority().word());
  }

  boolean isNewOrWorse() {
    return line.change() == Change.NEW || line.change() == Change.WORSE;
  }

  /** Says that she is new or worse, or else how long she has been at her priority. */
  public String change() {
    if (isNewOrWorse()) {
      return wording.labels().heading("change", line.change().word());
    }
    long days = line.since().until(wording.asOf(), ChronoUnit.DAYS);
    return days == 0 ? words.say("since-today") : words.say("waited", days);
  }

  public List<String> reasons() {
    return line.reasons().stream()
        .map(reason -> words.sentence(reason, Shortened.SENTENCE))
        .toList();
  }

  /** Returns the warnings on her latest visit that her reasons do not already give. */
  public List<String> cautions() {
    Line.Latest latest = line.latest();
    if (latest == null) {
      return List.of();
    }
    return latest.warnings().stream()
        .filter(warning -> line.reasons().stream().noneMatch(reason -> gives(reason, warning)))
        .map(warning -> words.sentence(warning, Shortened.SENTENCE))
        .toList();
  }

  /** Says what to do, by her first reason if that has a step of its own, else by her priority. */
  public String nextStep() {
    LocalDate returns = line.callAgain();
    if (line.priority() == Priority.WAITING && returns != null) {
      return words.say("step.waiting", returns);
    }
    String byReason = "step." + line.reasons().get(0).code();
    Set<String> steps = new LinkedHashSet<>();
    steps.add(
        LIST_PAGE.find(byReason).isPresent() ? byReason : "step." + line.ownPriority().word());
    // An alarm does not do away with what must be confirmed.
    for (Message reason : line.reasons()) {
      Priority priority = Reason.priorityOf(reason);
      if (line.ownPriority() == Priority.ACT
          && (priority == Priority.CONFIRM_OUTCOME || priority == Priority.CONFIRM_WEIGHT)) {
        steps.add("step." + priority.word());
      }
    }
    return steps.stream().map(words::say).collect(Collectors.joining(" "));
  }

  /** Gives her latest blood pressure. */
  public String bloodPressure() {
    return bloodPressure(line.pressure(), words);
  }

  static String bloodPressure(@Nullable BloodPressure pressure, Words words) {
    if (pressure == null) {
      return "";
    }
    String text = Shortened.text(pressure.text());
    return pressure.date() == null
        ? words.say("blood-pressure-undated", text)
        : words.say("blood-pressure", text, pressure.date());
  }

  public String lastContact() {
    Line.Call call = line.call();
    if (call == null) {
      return "";
    }
    String said = words.say(call.reached() ? "reached-on" : "not-reached-on", call.date());
    return call.note().isEmpty()
        ? said + "."
        : words.say("with-note", said, words.of(call.note(), Shortened.SENTENCE));
  }

  public String ageNow() {
    int day = line.dayNow();
    return day == Gestation.UNKNOWN ? "" : words.say("age-now", day / 7, day % 7);
  }

  /** Gives her latest weight, after the last trusted one before it. */
  public String weights() {
    Line.Latest latest = line.latest();
    if (latest == null) {
      return "";
    }
    List<String> weights = new ArrayList<>();
    if (latest.previousKg() != null) {
      weights.add(weight(latest.previousKg(), latest.previousDate()));
    }
    if (latest.kg() != null) {
      String weight = weight(latest.kg(), latest.date());
      boolean doubted =
          latest.warnings().stream()
              .anyMatch(warning -> warning.code().equals(Warning.DOUBTED_WEIGHT.message().code()));
      weights.add(doubted ? words.say("weight-doubted", weight) : weight);
    }
    return String.join(" → ", weights);
  }

  private String weight(Decimal kg, @Nullable LocalDate date) {
    return date == null
        ? words.say("weight-before", Kilograms.asWeighed(kg))
        : words.say("weight-on", Kilograms.asWeighed(kg), date);
  }

  private boolean gives(Message reason, Message warning) {
    return reason.code().equals(warning.code()) || words.of(reason).contains(words.of(warning));
  }
}
