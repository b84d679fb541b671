package dev.docket.clinic.record.timeline;

import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Precedence;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.Value;
import dev.docket.clinic.record.WeightCheck;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which of a patient's rejected records still need someone's attention. */
final class Rejections {
  private final Patient patient;
  private final Entry rejected;
  private final RecordFault fault;

  private Rejections(Patient patient, Entry rejected, RecordFault fault) {
    this.patient = patient;
    this.rejected = rejected;
    this.fault = fault;
  }

  /** Returns the entries of those that nothing has made good, the newest first. */
  static List<Entry> open(Patient patient) {
    List<Entry> open = new ArrayList<>();
    for (Entry entry : patient.entries()) {
      RecordFault fault = entry.facts().fault();
      if (fault != null
          && fault.isRejection()
          && !new Rejections(patient, entry, fault).isSettled()) {
        open.add(entry);
      }
    }
    open.sort(Precedence.bestFirst(Value.WEIGHT));
    return open;
  }

  private boolean isSettled() {
    if (fault.isWeighing()
        && patient.voided().stream().anyMatch(visit -> visit.date().equals(fault.date()))) {
      return true;
    }
    for (Entry entry : patient.entries()) {
      if (isInNewerRoster(entry) || (entry.facts().fault() == null && isMadeGoodBy(entry))) {
        return true;
      }
    }
    return !fault.isWeighing() && patient.contacts().stream().anyMatch(this::isMadeGoodBy);
  }

  /** The team's newer roster has her row as it stands at the source, and the fault is not in it. */
  private boolean isInNewerRoster(Entry entry) {
    Roster faulty = rejected.roster();
    return faulty != null
        && entry.rosters().stream()
            .anyMatch(roster -> roster.team().equals(faulty.team()) && roster.isNewerThan(faulty));
  }

  private boolean isMadeGoodBy(Entry good) {
    Weight weight = good.visit().weight();
    LocalDate weighedOn = weight == null ? null : good.date();
    WeightCheck check = good.facts().check();
    boolean later = good.firstRun().isAfter(rejected.firstRun());
    if (fault.isWeighing() && check != null && !check.isRight() && later) {
      return check.names(fault.date(), fault.kg());
    } else if (!fault.isWeighing()) {
      return replaces(good.read())
          || (later && isInWorksheet() && good.facts().statedOn() != null)
          || correctsField(good)
          || (weighedOn != null
              && good.firstRun().isAfter(rejected.read().run())
              && !weighedOn.isBefore(rejected.read().run().asOf()));
    }
    if (weight == null || weighedOn == null) {
      return false;
    }
    LocalDate date = fault.date();
    LocalDate arrived = rejected.firstRun().asOf();
    if (date != null && !date.isAfter(arrived)) {
      return !weighedOn.isBefore(date);
    }
    // Its day is missing or in the future, so the corrected record is known by its weight or file.
    return !weighedOn.isBefore(arrived)
        || replaces(good.read())
        || (fault.field().isEmpty() && good.firstRun().isAfter(rejected.firstRun()))
        || (weight.kg().equals(fault.kg()) && !rejected.firstRun().isAfter(good.read().run()));
  }

  private boolean isMadeGoodBy(Contact contact) {
    return contact.date().equals(fault.date())
        || replaces(contact.read())
        || (isOfCall() && contact.firstRun().isAfter(rejected.firstRun()));
  }

  /** Whatever was wrong in a worksheet's row, her row in a later one takes its place. */
  private boolean isInWorksheet() {
    return rejected.facts().statedOn() != null;
  }

  private boolean isOfCall() {
    return isInWorksheet()
        || Set.of("contact_date", "call_again", "reached").contains(fault.field());
  }

  /** Tells whether a later version of the same file has a good record of her instead. */
  private boolean replaces(RecordOrigin good) {
    return good.source().hasNameOf(rejected.read().source())
        && good.run().isAfter(rejected.read().run());
  }

  /** Tells whether a newer record gives the field at fault, or a stored one the very same value. */
  private boolean correctsField(Entry good) {
    Object value = valueAtFault(good.facts());
    return value != null
        && (good.firstRun().isAfter(rejected.firstRun()) || fault.value().equals(value.toString()));
  }

  private @Nullable Object valueAtFault(Facts facts) {
    Visit visit = facts.visit();
    if (fault.field().startsWith("height")) {
      return visit.heightM();
    } else if (fault.field().startsWith("pre_weight")) {
      return facts.hasEmpty(Facts.UNKNOWN_PRE_WEIGHT) ? "" : visit.preWeight();
    }
    return switch (fault.field()) {
      case "lmp", "weeks", "days", "gestational_months" -> facts.dating().lmp();
      case "due_date", "ultrasound_due_date" ->
          facts.start() == null ? null : facts.start().plusDays(Gestation.TERM);
      case "end_date" -> visit.endDate();
      case "outcome" -> facts.outcome();
      case "fetuses", "twins" -> visit.fetuses();
      case "birth_date" -> visit.birthDate();
      default -> null;
    };
  }
}
