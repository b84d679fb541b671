package dev.docket.clinic.view;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.followup.FaultWording;
import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Precedence;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.Value;
import dev.docket.clinic.record.timeline.CompletedVisit;
import dev.docket.clinic.record.timeline.Ending;
import dev.docket.clinic.record.timeline.PatientTimeline;
import dev.docket.clinic.record.timeline.Pregnancy;
import dev.docket.clinic.record.timeline.Weighing;
import dev.docket.clinic.record.timeline.WeightTrust;
import dev.docket.clinic.record.timeline.Withdrawal;
import dev.docket.core.Decimal;
import dev.docket.report.Words;
import dev.docket.report.html.Shortened;
import dev.docket.weightgain.Assessment;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.view.Kilograms;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A patient's record of one pregnancy, in words: the page and {@code docket patient} show it. */
public final class PregnancyFacts {
  /** Some facts under a title. */
  public record Table(String title, List<Row> rows) {}

  /**
   * One fact, and the record that it came from.
   *
   * @param setAside whether it is a weight that the list does not go by
   */
  public record Row(String label, String value, String remark, String source, boolean setAside) {}

  private final PatientTimeline timeline;
  private final Pregnancy pregnancy;
  private final List<Weighing> weighings;
  private final Words words;
  private final Words labels;

  /** Takes the pregnancy's weighings as they stand on the day of the list. */
  PregnancyFacts(
      PatientTimeline timeline,
      Pregnancy pregnancy,
      List<Weighing> weighings,
      ListWording wording) {
    this.timeline = timeline;
    this.pregnancy = pregnancy;
    this.weighings = weighings;
    this.words = wording.words();
    this.labels = wording.labels();
  }

  public List<Table> tables() {
    return List.of(
        new Table(words.say("table.weighings"), weighings()),
        new Table(words.say("table.contacts"), contacts()),
        new Table(words.say("table.basis"), basis()));
  }

  private List<Row> basis() {
    List<Row> rows = new ArrayList<>();
    rows.addAll(used(Value.PRE_WEIGHT, pregnancy.preWeightFrom(), this::preWeight));
    rows.addAll(used(Value.HEIGHT, timeline.heightFrom(pregnancy), this::height));
    rows.addAll(used(Value.DATING, pregnancy.datingFrom(), this::dating));
    Entry fetuses = Precedence.best(Value.FETUSES, pregnancy.entries());
    if (fetuses != null) {
      rows.addAll(
          used(
              Value.FETUSES,
              fetuses,
              from ->
                  fact(
                      "fetuses",
                      String.valueOf(requireNonNull(from).visit().fetuses()),
                      "",
                      from)));
    }
    rows.add(outcome());
    return rows;
  }

  /**
   * Returns a row for each value that a verdict used. If there are several, each names its visits.
   *
   * @param best what to show if no visit has used a record's value
   */
  private List<Row> used(Value value, @Nullable Entry best, Function<@Nullable Entry, Row> row) {
    Map<Row, List<String>> visits = new LinkedHashMap<>();
    for (Weighing weighing : weighings) {
      Entry from = timeline.lender(value, pregnancy, weighing);
      if (from != null) {
        visits
            .computeIfAbsent(row.apply(from), same -> new ArrayList<>())
            .add(words.of(weighing.date()));
      }
    }
    if (visits.size() < 2) {
      return visits.isEmpty() ? List.of(row.apply(best)) : List.copyOf(visits.keySet());
    }
    List<Row> rows = new ArrayList<>();
    visits.forEach(
        (one, days) ->
            rows.add(
                new Row(
                    one.label(),
                    one.value(),
                    words.say("used-on", String.join(", ", days)),
                    one.source(),
                    false)));
    return rows;
  }

  private List<Row> weighings() {
    List<Map.Entry<LocalDate, Row>> rows = new ArrayList<>();
    for (Withdrawal withdrawal : timeline.withdrawals()) {
      if (belongs(withdrawal.date())) {
        Roster roster = withdrawal.deletedBy();
        String why =
            roster == null
                ? words.say(withdrawal.entry().facts().check() == null ? "voided" : "called-wrong")
                : words.say("deleted-at-source", roster.day());
        rows.add(
            Map.entry(
                withdrawal.date(),
                new Row(
                    day(withdrawal.date(), pregnancy.dayOn(withdrawal.date())),
                    kg(withdrawal.kg()),
                    why,
                    source(withdrawal.entry().read()),
                    true)));
      }
    }
    for (Weighing weighing : weighings) {
      boolean setAside = weighing.trust() != Weighing.Trust.TRUSTED;
      rows.add(
          Map.entry(
              weighing.date(),
              new Row(
                  day(weighing.date(), weighing.day()),
                  kg(weighing.kg()),
                  remark(weighing),
                  source(weighing.entry().read()),
                  setAside)));
    }
    addRejected(rows);
    rows.sort(Comparator.comparing(Map.Entry::getKey));
    return rows.stream().map(Map.Entry::getValue).toList();
  }

  /** Adds each rejected weighing that is still open, or whose past day has no other row. */
  private void addRejected(List<Map.Entry<LocalDate, Row>> rows) {
    List<Entry> open = timeline.openRejections();
    for (Entry entry : timeline.patient().entries()) {
      RecordFault fault = entry.facts().fault();
      if (fault == null || !fault.isWeighing() || !fault.isRejection()) {
        continue;
      }
      LocalDate date = fault.date();
      LocalDate place = Days.earlier(entry.firstRun().asOf(), date);
      boolean isGap =
          place.equals(date) && rows.stream().noneMatch(row -> row.getKey().equals(date));
      if (belongs(place) && (isGap || open.contains(entry))) {
        String when = date == null ? "–" : day(date, pregnancy.dayOn(date));
        String why = words.say("weighing-rejected", FaultWording.of(fault));
        rows.add(Map.entry(place, new Row(when, kg(fault.kg()), why, source(entry.read()), true)));
      }
    }
  }

  private String remark(Weighing weighing) {
    WeightTrust.Doubt doubt = weighing.doubt();
    if (doubt != null) {
      String state =
          words.say(weighing.trust() == Weighing.Trust.PASSED_OVER ? "passed-over" : "doubted");
      Decimal likely = doubt.likelyKg();
      return likely == null ? state : words.say("likely-slip", state, kg(likely));
    }
    Assessment visit = weighing.assessment();
    Decimal gain = visit.gainKg();
    String finding = words.of(visit.sentence(), Shortened.SENTENCE);
    return gain == null ? finding : words.say("gain-and-finding", gain.stripZeros(), finding);
  }

  private List<Row> contacts() {
    List<Row> rows = new ArrayList<>();
    for (Contact contact : timeline.patient().contacts()) {
      if (belongs(contact.date())) {
        List<String> learned = new ArrayList<>();
        if (!contact.note().isEmpty()) {
          learned.add("“" + words.of(contact.note(), Shortened.SENTENCE) + "”");
        }
        if (contact.callAgain() != null) {
          learned.add(words.say("call-again-on", contact.callAgain()));
        }
        if (contact.outcome() != null) {
          learned.add(labels.label("outcome", contact.outcome().word()));
        }
        String result = words.say(contact.reached() ? "reached" : "not-reached");
        rows.add(
            new Row(
                words.of(contact.date()),
                result,
                String.join("; ", learned),
                source(contact.read()),
                false));
      }
    }
    return rows;
  }

  private Row preWeight(@Nullable Entry from) {
    if (from != null) {
      return fact("pre-weight", kg(requireNonNull(from.visit().preWeight()).kg()), "", from);
    }
    for (Weighing weighing : weighings) {
      if (weighing.completed().has(CompletedVisit.STANDS_IN)) {
        return fact(
            "pre-weight",
            kg(weighing.kg()),
            words.say("stands-in", weighing.date()),
            weighing.entry());
      }
    }
    return missing("pre-weight");
  }

  private Row height(@Nullable Entry from) {
    return from == null
        ? missing("height")
        : fact(
            "height",
            words.say("metres", requireNonNull(from.visit().heightM()).round(2)),
            "",
            from);
  }

  private Row dating(@Nullable Entry from) {
    if (from == null) {
      return missing("dating");
    }
    Dating dating = from.facts().dating();
    String basis =
        dating.dueDate() != null
            ? words.say("by-due-date", dating.dueDate())
            : words.say(dating.lmp() != null ? "by-last-period" : "by-typed-age");
    return fact("dating", words.of(requireNonNull(from.start())), basis, from);
  }

  private Row outcome() {
    Ending ending = pregnancy.ending();
    if (ending == null) {
      return missing("outcome");
    }
    String how =
        ending.outcome() == null
            ? words.say("ended")
            : labels.label("outcome", ending.outcome().word());
    String basis = ending.basis().name().toLowerCase(Locale.ROOT).replace('_', '-');
    return fact("outcome", how, words.say("ending." + basis, ending.day()), ending.from());
  }

  /** A day belongs to the latest pregnancy that had begun by then, or else to her first. */
  private boolean belongs(LocalDate day) {
    LocalDate opened = null;
    for (Pregnancy other : timeline.pregnancies().all()) {
      opened = opened == null || !other.opened().isAfter(day) ? other.opened() : opened;
    }
    return pregnancy.opened().equals(opened);
  }

  private Row fact(String name, String value, String remark, Entry from) {
    return new Row(words.say("fact." + name), value, remark, source(from.read()), false);
  }

  private Row missing(String name) {
    return new Row(words.say("fact." + name), "–", words.say("not-on-record"), "", false);
  }

  private String day(LocalDate date, int day) {
    return day < 0 ? words.of(date) : words.say("day-and-age", date, day / 7, day % 7);
  }

  private String kg(@Nullable Decimal kg) {
    return kg == null ? "–" : words.say("kilograms", Kilograms.asWeighed(kg));
  }

  private String source(RecordOrigin read) {
    return read.source().isKnown()
        ? words.say("source", Shortened.path(read.source().name()), Long.toString(read.line()))
        : words.say("source-unknown", read.run().asOf());
  }
}
