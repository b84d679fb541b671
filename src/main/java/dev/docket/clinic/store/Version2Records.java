package dev.docket.clinic.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.Days;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Labels;
import dev.docket.clinic.record.ListState;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.Since;
import dev.docket.clinic.record.Source;
import dev.docket.clinic.record.StoredPressure;
import dev.docket.clinic.record.VoidedVisit;
import dev.docket.core.Decimal;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Moves the patients of a version 2 history, which packed each one in a value, into tables. This
 * decoder is frozen: its codes are those that docket 1.1 wrote, whatever the enums become.
 */
final class Version2Records {
  private static final List<PregnancyOutcome> OUTCOMES =
      List.of(
          PregnancyOutcome.BIRTH,
          PregnancyOutcome.LOSS,
          PregnancyOutcome.MOVED,
          PregnancyOutcome.DEATH,
          PregnancyOutcome.ONGOING);

  /** By place on the list, from -1 for a patient who is off it. */
  private static final List<String> PRIORITIES =
      List.of(
          "",
          "act",
          "confirm-weight",
          "confirm-outcome",
          "check-record",
          "overdue",
          "next-visit",
          "waiting");

  /** By bit, from the lowest. */
  private static final String[] REASONS = {
    "past-due", "left-roster", "weighed-after-outcome", "weight-loss", "rapid-gain",
    "falling-weight", "post-term", "doubted-weight", "rejected-record", "conflicting-dating",
    "not-assessed", "unusual-gain", "unusual-height", "not-weighed", "never-weighed",
    "below-range", "above-range"
  };

  private static final int WEIGHT_IN_POUNDS = 1;
  private static final int PRE_WEIGHT_IN_POUNDS = 2;
  private static final int AMBIGUOUS_AGE = 4;
  private static final int TYPED_AGE = 8;
  private static final int FETUSES = 16;
  private static final int AGE = 32;
  private static final int MORE_DATES = 64;

  private final Runs runs;
  private final Sources sources;
  private final Rosters rosters;
  private ByteBuffer in = ByteBuffer.allocate(0);

  Version2Records(Runs runs, Sources sources, Rosters rosters) {
    this.runs = runs;
    this.sources = sources;
    this.rosters = rosters;
  }

  void move(Database database, Patients patients) {
    try (Cursor rows =
        database.query(
            "SELECT key, data, states FROM patient_2 LEFT JOIN listing ON patient = number")) {
      while (rows.next()) {
        String key = rows.text();
        byte[] data = rows.bytes();
        byte[] states = rows.bytes();
        if (isWhole(data) && (states.length == 0 || isWhole(states))) {
          in = ByteBuffer.wrap(data);
          Patients.Packed packed = patients.pack(patient(key));
          patients.save(packed);
          in = ByteBuffer.wrap(states);
          patients.saveStates(packed, states.length == 0 ? List.of() : list(this::state));
        } else {
          patients.setAside(key, 2, data, states);
        }
      }
    } catch (IndexOutOfBoundsException e) {
      throw database.damaged(e); // A source or roster is gone.
    }
    database.execute("DROP TABLE listing; DROP TABLE patient_2");
  }

  /** Each value ends with a CRC-32 of the rest. */
  private static boolean isWhole(byte[] data) {
    int length = data.length - Integer.BYTES;
    CRC32 crc = new CRC32();
    crc.update(data, 0, Math.max(0, length));
    return length > 0 && ByteBuffer.wrap(data).getInt(length) == (int) crc.getValue();
  }

  private Patient patient(String key) {
    Labels labels =
        new Labels(
            texts(),
            list(() -> new Labels.OfTeam(rosters.get(count()), texts())),
            list(() -> new Labels.Group(text(), date(), text())),
            list(this::text),
            List.of());
    List<Entry> entries = ranked(list(this::entry));
    return new Patient(
        key,
        labels,
        entries,
        list(this::contact),
        flag() ? pressure(text(), dateOrNull(), entries) : List.of(),
        list(() -> new VoidedVisit(date(), list(() -> Decimal.parse(text())), count())),
        List.of());
  }

  /** Schema 2 kept only her last reading, without its run or its visit's date. */
  private static List<StoredPressure> pressure(
      String text, @Nullable LocalDate date, List<Entry> entries) {
    LocalDate visit = null;
    Run last = null;
    for (Entry entry : entries) {
      visit = entry.date() == null ? visit : Days.later(entry.date(), visit);
      last = last == null || entry.read().run().isAfter(last) ? entry.read().run() : last;
    }
    BloodPressure reading = BloodPressure.of(text, date != null ? date : visit);
    return last == null ? List.of() : List.of(new StoredPressure(reading, last));
  }

  private ListState state() {
    LocalDate from = date();
    String priority = PRIORITIES.get((int) signed(number()) + 1);
    BitSet reasons = BitSet.valueOf(new long[] {number()});
    return new ListState(
        from, priority, reasons.stream().mapToObj(bit -> REASONS[bit]).toList(), date());
  }

  /**
   * Gives each entry the rank that it had: that of its reading, or of an older roster's if higher.
   */
  private List<Entry> ranked(List<Entry> entries) {
    List<Entry> ranked = new ArrayList<>();
    for (Entry entry : entries) {
      Roster roster = entry.roster();
      Since rank =
          entries.stream()
              .filter(
                  other ->
                      other.equals(entry)
                          || (roster != null
                              && other.roster() != null
                              && roster.isNewerThan(other.roster())))
              .map(Entry::read)
              .map(
                  read ->
                      new Since(
                          sources.lastRun(read.source().number(), read.run().number()),
                          read.fileRun()))
              .max(Since::compareTo)
              .orElseThrow();
      ranked.add(entry.arrived(value -> rank));
    }
    return ranked;
  }

  private Entry entry() {
    return new Entry(
        facts(), runs.get(count()), origin(), list(() -> rosters.get(count())), dateOrNull());
  }

  private Contact contact() {
    return new Contact(
        date(), flag(), text(), dateOrNull(), outcome(), flag(), runs.get(count()), origin());
  }

  private RecordOrigin origin() {
    Source source = sources.get(count());
    return new RecordOrigin(runs.get(count()), count(), source, number());
  }

  private Facts facts() {
    Visit visit = visit();
    if (!flag()) {
      return Facts.of(visit);
    }
    LocalDate postnatal = dateOrNull();
    PregnancyOutcome outcome = outcome();
    LocalDate statedOn = dateOrNull();
    int empty = count();
    RecordFault fault =
        flag() ? new RecordFault(text(), text(), text(), flag(), dateOrNull(), decimal()) : null;
    int emptyCells =
        ((empty & 1) != 0 ? Facts.NO_WEIGHT : 0) + ((empty & 2) != 0 ? Facts.NO_POSTNATAL_DATE : 0);
    return new Facts(visit, postnatal, outcome, statedOn, fault, emptyCells, null);
  }

  private Visit visit() {
    int bits = count();
    Decimal height = decimal();
    Weight before = weight((bits & PRE_WEIGHT_IN_POUNDS) != 0);
    Weight weight = weight((bits & WEIGHT_IN_POUNDS) != 0);
    LocalDate date = dateOrNull();
    LocalDate lmp = dateOrNull();
    LocalDate due = (bits & MORE_DATES) != 0 ? dateOrNull() : null;
    LocalDate end = (bits & MORE_DATES) != 0 ? dateOrNull() : null;
    LocalDate born = (bits & MORE_DATES) != 0 ? dateOrNull() : null;
    int typedDay = (bits & TYPED_AGE) != 0 ? (int) signed(number()) : Gestation.UNKNOWN;
    Integer fetuses = (bits & FETUSES) != 0 ? Integer.valueOf(count()) : null;
    Integer age = (bits & AGE) != 0 ? Integer.valueOf(count()) : null;
    Dating dating = new Dating(date, due, lmp, typedDay, (bits & AMBIGUOUS_AGE) != 0);
    return new Visit(height, before, weight, dating, end, fetuses, age, born);
  }

  private @Nullable Weight weight(boolean inPounds) {
    Decimal kg = decimal();
    return kg == null ? null : new Weight(kg, inPounds);
  }

  private @Nullable PregnancyOutcome outcome() {
    int code = count();
    return code == 0 ? null : OUTCOMES.get(code - 1);
  }

  private Map<String, String> texts() {
    Map<String, String> texts = new TreeMap<>();
    list(() -> Map.entry(text(), text())).forEach(one -> texts.put(one.getKey(), one.getValue()));
    return texts;
  }

  private <T> List<T> list(Supplier<T> item) {
    return Stream.generate(item).limit(count()).toList();
  }

  private @Nullable Decimal decimal() {
    String text = text();
    return text.isEmpty() ? null : Decimal.parse(text);
  }

  private LocalDate date() {
    return requireNonNull(dateOrNull());
  }

  private @Nullable LocalDate dateOrNull() {
    long number = number();
    return number == 0 ? null : LocalDate.ofEpochDay(signed(number - 1));
  }

  private String text() {
    byte[] bytes = new byte[count()];
    in.get(bytes);
    return new String(bytes, UTF_8);
  }

  private boolean flag() {
    return number() != 0;
  }

  private int count() {
    return (int) number();
  }

  /** Seven bits a byte, the lowest first. A byte's top bit says that another follows. */
  private long number() {
    byte next = in.get();
    return next >= 0 ? next : (next & 0x7f) | number() << 7;
  }

  /** The lowest bit is the sign. */
  private static long signed(long number) {
    return (number >>> 1) ^ -(number & 1);
  }
}
