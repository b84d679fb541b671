package dev.docket.clinic.record.merge;

import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Labels;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PracticeCounts;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.StoredPressure;
import dev.docket.core.Carried;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds one run's records of a patient to all that is stored of her. */
public final class PatientMerge {
  public static final String TWO_BIRTH_DATES = "two-birth-dates";

  /** Of two labels for one column, the one that comes later in this order stays. */
  private static final Comparator<Arrival> OLDEST_FIRST =
      (a, b) -> {
        int order = Integer.compare(a.read().fileRun(), b.read().fileRun());
        order = order != 0 ? order : Facts.compare(a.facts(), b.facts());
        for (int i = 0; order == 0 && i < a.texts().size(); i++) {
          order = a.texts().get(i).compareTo(b.texts().get(i));
        }
        return order;
      };

  /**
   * What became of a key's records.
   *
   * @param patient what is to be stored; null if the key has too many records to be one woman's
   * @param birthDates if there are several, the key may be two women's: its new records are stored
   *     only as rejected ones
   */
  public record Result(@Nullable Patient patient, SortedSet<LocalDate> birthDates) {}

  private final Run run;
  private final Carried carried;

  public PatientMerge(Run run, Carried carried) {
    this.run = run;
    this.carried = carried;
  }

  public Result merge(Patient stored, List<Arrival> arrivals) {
    List<Arrival> ordered = new ArrayList<>(arrivals);
    ordered.sort(OLDEST_FIRST);
    Patient merged = add(stored, ordered, true);
    if (merged == null) {
      return new Result(null, Collections.emptySortedSet());
    }
    SortedSet<LocalDate> birthDates = BirthDates.of(merged.entries());
    if (birthDates.size() > 1) {
      EntryMerge known = new EntryMerge(stored.entries(), run);
      ordered.replaceAll(arrival -> refused(arrival, known.has(arrival.facts())));
      merged = add(stored, ordered, false);
    }
    return new Result(
        merged == null ? null : UndatedRecords.place(merged, run).orElse(merged), birthDates);
  }

  /** Makes one patient of two who have turned out to be one woman. She keeps the first's key. */
  public static Patient join(Patient first, Patient second) {
    List<Entry> entries = concat(first.entries(), second.entries());
    Map<String, String> general = new TreeMap<>(second.labels().general());
    general.putAll(first.labels().general());
    Map<String, Labels.OfTeam> byTeam = new LinkedHashMap<>();
    concat(first.labels().byTeam(), second.labels().byTeam()).stream()
        .sorted(Comparator.comparing(Labels.OfTeam::roster).reversed())
        .forEach(team -> byTeam.putIfAbsent(team.roster().team(), team));
    List<Labels.Group> groups = concat(first.labels().groups(), second.labels().groups());
    groups.sort(Comparator.comparing(Labels.Group::since));
    Set<String> ids = first.labels().ids();
    ids.addAll(second.labels().ids());
    return new Patient(
        first.key(),
        new Labels(
            general,
            List.copyOf(byTeam.values()),
            groups,
            List.copyOf(ids),
            concat(second.labels().given(), first.labels().given())),
        new EntryMerge(entries, new Run(0, LocalDate.MIN)).result(),
        oneADay(concat(first.contacts(), second.contacts())),
        StoredPressure.distinct(concat(first.pressures(), second.pressures())),
        concat(first.voided(), second.voided()),
        PracticeCounts.newest(concat(second.practices(), first.practices())));
  }

  private @Nullable Patient add(Patient stored, List<Arrival> arrivals, boolean believed) {
    EntryMerge entries = new EntryMerge(stored.entries(), run);
    if (!entries.addAll(arrivals)) {
      return null;
    }
    LabelMerge labels = new LabelMerge(stored, arrivals, carried);
    List<Contact> contacts = new ArrayList<>(stored.contacts());
    List<PracticeCounts> practices = new ArrayList<>(stored.practices());
    List<StoredPressure> pressures = new ArrayList<>(stored.pressures());
    for (Arrival arrival : arrivals) {
      labels.add(arrival, believed && arrival.updatesLabels());
      PracticeCounts counts = arrival.practices();
      if (counts != null) {
        practices.add(arrival.roster() == null ? counts : counts.on(arrival.roster().day()));
      }
      if (arrival.contact() != null) {
        contacts.add(arrival.contact());
      }
      if (arrival.pressure() != null) {
        pressures.add(new StoredPressure(arrival.pressure(), run));
      }
    }
    return new Patient(
        stored.key(),
        labels.result(),
        entries.result(),
        contacts.isEmpty() ? List.of() : oneADay(contacts),
        StoredPressure.distinct(pressures),
        stored.voided(),
        PracticeCounts.newest(practices));
  }

  /** Returns a record of a key in doubt as one that shows only that a file has that key. */
  private static Arrival refused(Arrival arrival, boolean isStored) {
    Facts facts = arrival.facts();
    if (!isStored) {
      Weight weight = facts.visit().weight();
      RecordFault fault =
          new RecordFault(
              TWO_BIRTH_DATES,
              "birth_date",
              Objects.toString(facts.visit().birthDate(), ""),
              weight != null,
              facts.date(),
              weight == null ? null : weight.kg());
      facts = Facts.of(requireNonNullElse(facts.fault(), fault));
    } else if (facts.hasUndatedOutcome()) {
      facts = facts.withoutEnd();
    }
    return new Arrival(
        facts, arrival.read(), arrival.roster(), arrival.texts(), null, null, false, false, null);
  }

  /**
   * Keeps for each day the call that reached her, then the one that has her called again sooner.
   * Only a newer version of its own file corrects a call.
   */
  private static List<Contact> oneADay(List<Contact> contacts) {
    SortedMap<LocalDate, Contact> byDay = new TreeMap<>();
    for (Contact contact : contacts) {
      byDay.merge(contact.date(), contact, PatientMerge::either);
    }
    return List.copyOf(byDay.values());
  }

  private static Contact either(Contact one, Contact other) {
    boolean sameFile = one.read().source().hasNameOf(other.read().source());
    Contact best =
        Collections.max(
            List.of(other, one),
            Comparator.comparingInt((Contact contact) -> sameFile ? contact.read().fileRun() : 0)
                .thenComparing(Contact::reached)
                .thenComparing(
                    Contact::callAgain, Comparator.nullsFirst(Comparator.<LocalDate>reverseOrder()))
                .thenComparing(Contact::note));
    Run first = one.firstRun().isAfter(other.firstRun()) ? other.firstRun() : one.firstRun();
    return new Contact(
        best.date(),
        best.reached(),
        best.note(),
        best.callAgain(),
        best.outcome(),
        best.inWorksheet(),
        one.reached() == other.reached() ? first : best.firstRun(),
        best.read());
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    List<T> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }
}
