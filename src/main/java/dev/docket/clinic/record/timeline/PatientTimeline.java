package dev.docket.clinic.record.timeline;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.Precedence;
import dev.docket.clinic.record.Value;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A patient's pregnancies and weighings, after every correction. */
public final class PatientTimeline {
  private final Patient patient;
  private final WeighingRules rules;
  private final Corrections corrections;
  private final Pregnancies pregnancies;

  public PatientTimeline(Patient patient, WeighingRules rules) {
    this.patient = patient;
    this.rules = rules;
    corrections = new Corrections(patient);
    pregnancies = new Pregnancies(corrections.entries());
  }

  public Patient patient() {
    return patient;
  }

  public Pregnancies pregnancies() {
    return pregnancies;
  }

  /** Returns one weighing for each day on which she was weighed in a pregnancy, in order. */
  public List<Weighing> weighings(Pregnancy pregnancy) {
    return weighings(pregnancy, LocalDate.MAX);
  }

  /** Returns the weighings as they stood on a day, when no later one had settled a doubt. */
  public List<Weighing> weighings(Pregnancy pregnancy, LocalDate upTo) {
    return new Borrowing(pregnancy, pregnancies.ranked()).weighings(rules, upTo);
  }

  /** Returns the entry that lends a pregnancy's visits her height; null if none has it. */
  public @Nullable Entry heightFrom(Pregnancy pregnancy) {
    return new Heights(pregnancy, pregnancies.ranked()).lender();
  }

  /** Returns the entry that a visit took a value from; null if no record gave it. */
  public @Nullable Entry lender(Value value, Pregnancy pregnancy, Weighing weighing) {
    Facts used = Facts.of(weighing.visit());
    Predicate<Entry> gave =
        entry ->
            value == Value.DATING
                ? entry.start() != null && entry.start().equals(used.dating().start())
                : Objects.equals(value.in(entry.facts()), value.in(used));
    List<Entry> entries = value == Value.HEIGHT ? pregnancies.ranked() : pregnancy.entries();
    return Precedence.best(value, entries.stream().filter(gave).toList());
  }

  /** Returns the weighings that were voided or deleted at the source, in order of date. */
  public List<Withdrawal> withdrawals() {
    return corrections.withdrawals();
  }

  /** Returns the roster's entry whose last period was not believed; null if there is none. */
  public @Nullable Entry refusedDating() {
    return corrections.refusedDating();
  }

  /** Returns the entries of her rejected records that nothing has made good, the newest first. */
  public List<Entry> openRejections() {
    return Rejections.open(patient);
  }
}
