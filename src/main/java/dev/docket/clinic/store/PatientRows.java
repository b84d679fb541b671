package dev.docket.clinic.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Labels;
import dev.docket.clinic.record.ListState;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PracticeCounts;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.Since;
import dev.docket.clinic.record.StoredPressure;
import dev.docket.clinic.record.VoidedVisit;
import dev.docket.clinic.record.WeightCheck;
import dev.docket.core.Decimal;
import dev.docket.weightgain.Dating;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A patient as rows, and back. To store a new value, add its column to the schema, and name it here
 * in the two methods that write and read its row.
 */
final class PatientRows {
  /** The tables of her records. */
  static final List<String> TABLES =
      List.of(
          "record",
          "record_roster",
          "contact",
          "label",
          "group_change",
          "other_id",
          "blood_pressure",
          "voided",
          "practice_counts");

  private final Map<String, Table> tables;
  private final Map<String, List<Row>> rows = new HashMap<>();
  private final String key;
  private final int lastRun;

  /** Starts with no rows. {@code lastRun} is the last run that read a record of hers. */
  PatientRows(Map<String, Table> tables, String key, int lastRun) {
    this.tables = tables;
    this.key = key;
    this.lastRun = lastRun;
  }

  List<Row> of(String table) {
    return rows.computeIfAbsent(table, name -> new ArrayList<>());
  }

  long checksum() {
    long checksum = 31L * key.hashCode() + lastRun;
    for (String table : TABLES) {
      for (Row row : of(table)) {
        checksum = row.addTo(checksum);
      }
    }
    return checksum;
  }

  void write(Patient patient) {
    Set<Entry> standing = StandingWeighings.of(patient);
    SortedMap<Integer, List<Integer>> recordsByRoster = new TreeMap<>();
    for (Entry entry : patient.entries()) {
      Row row = add("record").put("placed_on", entry.placedOn());
      row.put(
          "arrivals", entry.arrivals().isEmpty() ? null : StringUtils.join(entry.arrivals(), " "));
      write(entry.facts(), row.put("weight_stands", standing.contains(entry)));
      write(entry.firstRun(), entry.read(), row);
      for (Roster roster : entry.rosters()) {
        recordsByRoster
            .computeIfAbsent(roster.number(), number -> new ArrayList<>())
            .add(row.integer("number"));
      }
    }
    // In order of roster, so that tonight's only adds rows at the end.
    recordsByRoster.forEach(
        (roster, records) ->
            records.forEach(
                record -> add("record_roster").put("record", record).put("roster", roster)));
    patient.contacts().forEach(this::write);
    write(patient.labels());
    patient.practices().forEach(this::write);
    for (StoredPressure pressure : patient.pressures()) {
      Row row = add("blood_pressure").put("first_run", pressure.firstRun().number());
      row.put("text", pressure.reading().text()).put("date", pressure.reading().date());
    }
    for (int i = 0; i < patient.voided().size(); i++) {
      VoidedVisit visit = patient.voided().get(i);
      for (Object kg : visit.weightsKg().isEmpty() ? List.of("") : visit.weightsKg()) {
        Row row = add("voided").put("void", i + 1).put("visit_date", visit.date());
        row.put("weight_kg", kg).put("after_run", visit.afterRun());
      }
    }
  }

  Patient read(Runs runs, Sources sources, Rosters rosters) {
    Map<Integer, List<Roster>> suppliers = new HashMap<>();
    for (Row row : of("record_roster")) {
      suppliers
          .computeIfAbsent(row.integer("record"), record -> new ArrayList<>())
          .add(rosters.get(row.integer("roster")));
    }
    suppliers.values().forEach(Collections::sort);
    List<Entry> entries = new ArrayList<>();
    for (Row row : of("record")) {
      entries.add(
          new Entry(
              facts(row),
              runs.get(row.integer("first_run")),
              origin(row, runs, sources),
              suppliers.getOrDefault(entries.size() + 1, List.of()),
              row.dateOrNull("placed_on"),
              requireNonNullElse(
                  row.parsed(
                      "arrivals", text -> Stream.of(text.split(" ")).map(Since::parse).toList()),
                  List.of())));
    }
    List<Contact> contacts = new ArrayList<>();
    of("contact").forEach(row -> contacts.add(contact(row, runs, sources)));
    List<StoredPressure> pressures = new ArrayList<>();
    for (Row row : of("blood_pressure")) {
      BloodPressure reading = BloodPressure.of(row.text("text"), row.dateOrNull("date"));
      pressures.add(new StoredPressure(reading, runs.get(row.integer("first_run"))));
    }
    List<VoidedVisit> voided = new ArrayList<>();
    for (Row row : of("voided")) {
      if (row.integer("void") > voided.size()) {
        voided.add(
            new VoidedVisit(row.date("visit_date"), new ArrayList<>(), row.integer("after_run")));
      }
      row.parsed(
          "weight_kg", kg -> voided.get(voided.size() - 1).weightsKg().add(Decimal.parse(kg)));
    }
    return new Patient(
        key,
        labels(rosters),
        entries,
        contacts,
        pressures,
        voided,
        of("practice_counts").stream().map(PatientRows::practices).toList());
  }

  static Row write(ListState state, Row row) {
    row.put("from_date", state.from()).put("priority", state.priority());
    return row.put("reasons", String.join(" ", state.reasons())).put("since", state.since());
  }

  static ListState state(Row row) {
    List<String> reasons =
        row.has("reasons") ? List.of(row.text("reasons").split(" ", -1)) : List.of();
    return new ListState(row.date("from_date"), row.text("priority"), reasons, row.date("since"));
  }

  private static void write(Facts facts, Row row) {
    Visit visit = facts.visit();
    Dating dating = facts.dating();
    write(visit.weight(), "weight_kg", "weight_in_pounds", row);
    write(visit.preWeight(), "pre_weight_kg", "pre_weight_in_pounds", row);
    row.put("visit_date", dating.visitDate()).put("height_m", visit.heightM());
    row.put("lmp", dating.lmp()).put("due_date", dating.dueDate());
    row.put("typed_day", dating.typedDay() == Gestation.UNKNOWN ? null : dating.typedDay());
    row.put("typed_day_spread", dating.ambiguous() ? dating.typedSpread() : null);
    row.put("due_date_disputed", dating.disputed()).put("end_date", visit.endDate());
    row.put("fetuses", visit.fetuses()).put("age", visit.age());
    row.put("birth_date", visit.birthDate()).put("postnatal_date", facts.postnatalDate());
    row.put("outcome", word(facts.outcome())).put("stated_on", facts.statedOn());
    row.put("weight_left_empty", facts.hasEmpty(Facts.NO_WEIGHT));
    row.put("postnatal_date_left_empty", facts.hasEmpty(Facts.NO_POSTNATAL_DATE));
    row.put("unplaced_ending", facts.hasEmpty(Facts.UNPLACED_ENDING));
    row.put("by_ultrasound", facts.hasEmpty(Facts.BY_ULTRASOUND));
    row.put("says_pregnant", facts.hasEmpty(Facts.SAYS_PREGNANT));
    row.put("pre_weight_unknown", facts.hasEmpty(Facts.UNKNOWN_PRE_WEIGHT));
    WeightCheck check = facts.check();
    if (check != null) {
      row.put("weight_check", check.isRight() ? "right" : "wrong");
      row.put("checked_date", check.date()).put("checked_kg", check.kg());
    }
    RecordFault fault = facts.fault();
    if (fault != null) {
      row.put("fault", fault.code()).put("fault_field", fault.field());
      row.put("fault_value", fault.value()).put("fault_in_weighing", fault.isWeighing());
      row.put("fault_date", fault.date()).put("fault_weight_kg", fault.kg());
    }
  }

  private static Facts facts(Row row) {
    Dating dating =
        new Dating(
            row.dateOrNull("visit_date"),
            row.dateOrNull("due_date"),
            row.dateOrNull("lmp"),
            row.has("typed_day") ? row.integer("typed_day") : Gestation.UNKNOWN,
            row.has("typed_day_spread") ? row.integer("typed_day_spread") : 0,
            row.has("due_date_disputed"));
    Visit visit =
        new Visit(
            row.parsed("height_m", Decimal::parse),
            weight(row, "pre_weight_kg", "pre_weight_in_pounds"),
            weight(row, "weight_kg", "weight_in_pounds"),
            dating,
            row.dateOrNull("end_date"),
            row.parsed("fetuses", Integer::valueOf),
            row.parsed("age", Integer::valueOf),
            row.dateOrNull("birth_date"));
    return new Facts(
        visit,
        row.dateOrNull("postnatal_date"),
        outcome(row),
        row.dateOrNull("stated_on"),
        row.has("fault") ? fault(row) : null,
        (row.has("weight_left_empty") ? Facts.NO_WEIGHT : 0)
            + (row.has("postnatal_date_left_empty") ? Facts.NO_POSTNATAL_DATE : 0)
            + (row.has("unplaced_ending") ? Facts.UNPLACED_ENDING : 0)
            + (row.has("by_ultrasound") ? Facts.BY_ULTRASOUND : 0)
            + (row.has("says_pregnant") ? Facts.SAYS_PREGNANT : 0)
            + (row.has("pre_weight_unknown") ? Facts.UNKNOWN_PRE_WEIGHT : 0),
        row.parsed(
            "weight_check",
            word ->
                new WeightCheck(
                    row.dateOrNull("checked_date"),
                    row.parsed("checked_kg", Decimal::parse),
                    word.equals("right"))));
  }

  private static RecordFault fault(Row row) {
    return new RecordFault(
        row.text("fault"),
        row.text("fault_field"),
        row.text("fault_value"),
        row.has("fault_in_weighing"),
        row.dateOrNull("fault_date"),
        row.parsed("fault_weight_kg", Decimal::parse));
  }

  private static void write(@Nullable Weight weight, String kg, String inPounds, Row row) {
    if (weight != null) {
      row.put(kg, weight.kg()).put(inPounds, weight.inPounds());
    }
  }

  private static @Nullable Weight weight(Row row, String kg, String inPounds) {
    return row.parsed(kg, text -> new Weight(Decimal.parse(text), row.has(inPounds)));
  }

  private static @Nullable String word(@Nullable PregnancyOutcome outcome) {
    return outcome == null ? null : outcome.word();
  }

  private static @Nullable PregnancyOutcome outcome(Row row) {
    return row.parsed("outcome", word -> PregnancyOutcome.valueOf(word.toUpperCase(Locale.ROOT)));
  }

  private void write(Run first, RecordOrigin read, Row row) {
    row.put("first_run", first.number()).put("file_run", read.fileRun());
    row.put("last_run", read.run().number() == lastRun ? null : read.run().number());
    row.put("source", read.source().number()).put("line", read.line());
  }

  private RecordOrigin origin(Row row, Runs runs, Sources sources) {
    int source = row.integer("source");
    int readIn = requireNonNullElse(row.parsed("last_run", Integer::valueOf), lastRun);
    return new RecordOrigin(
        runs.get(sources.lastRun(source, readIn)),
        row.integer("file_run"),
        sources.get(source),
        Long.parseLong(row.text("line")));
  }

  private void write(Contact call) {
    Row row = add("contact").put("contact_date", call.date()).put("reached", call.reached());
    row.put("note", call.note()).put("call_again", call.callAgain());
    row.put("outcome", word(call.outcome())).put("in_worksheet", call.inWorksheet());
    write(call.firstRun(), call.read(), row);
  }

  private Contact contact(Row row, Runs runs, Sources sources) {
    return new Contact(
        row.date("contact_date"),
        row.has("reached"),
        row.text("note"),
        row.dateOrNull("call_again"),
        outcome(row),
        row.has("in_worksheet"),
        runs.get(row.integer("first_run")),
        origin(row, runs, sources));
  }

  private void write(PracticeCounts counts) {
    Row row = add("practice_counts").put("start", counts.start()).put("day", counts.day());
    row.put("early_visits", counts.earlyVisits())
        .put("weight_height_records", counts.measurements());
  }

  private static PracticeCounts practices(Row row) {
    return new PracticeCounts(
        row.dateOrNull("start"),
        row.date("day"),
        row.parsed("early_visits", Integer::valueOf),
        row.parsed("weight_height_records", Integer::valueOf));
  }

  private void write(Labels labels) {
    Map<String, String> general = new TreeMap<>(labels.general());
    for (Labels.Given given : labels.given()) {
      Row row = add("label").put("name", given.column()).put("text", given.text());
      row.put("replaced", !general.remove(given.column(), given.text()));
      row.put("file", given.file())
          .put("day", given.day().equals(LocalDate.MIN) ? null : given.day());
    }
    general.forEach((name, text) -> add("label").put("name", name).put("text", text));
    for (Labels.OfTeam team : labels.byTeam()) {
      int roster = team.roster().number();
      Map<String, String> texts = team.texts().isEmpty() ? Map.of("", "") : team.texts();
      texts.forEach(
          (name, text) -> add("label").put("roster", roster).put("name", name).put("text", text));
    }
    for (Labels.Group group : labels.groups()) {
      Row row = add("group_change").put("name", group.column());
      row.put("since", group.since()).put("text", group.text());
    }
    labels.otherIds().forEach(id -> add("other_id").put("id", id));
  }

  private Labels labels(Rosters rosters) {
    Map<String, String> general = new TreeMap<>();
    Map<Integer, Labels.OfTeam> byTeam = new LinkedHashMap<>();
    List<Labels.Given> given = new ArrayList<>();
    for (Row row : of("label")) {
      Map<String, String> texts = general;
      if (row.has("roster")) {
        texts =
            byTeam
                .computeIfAbsent(
                    row.integer("roster"),
                    roster -> new Labels.OfTeam(rosters.get(roster), new TreeMap<>()))
                .texts();
      }
      if (row.has("file")) {
        LocalDate day = Objects.requireNonNullElse(row.dateOrNull("day"), LocalDate.MIN);
        given.add(new Labels.Given(row.text("name"), row.text("text"), row.integer("file"), day));
      }
      if (row.has("name") && !row.has("replaced")) {
        texts.put(row.text("name"), row.text("text"));
      }
    }
    List<Labels.Group> groups = new ArrayList<>();
    for (Row row : of("group_change")) {
      groups.add(new Labels.Group(row.text("name"), row.date("since"), row.text("text")));
    }
    List<String> otherIds = of("other_id").stream().map(row -> row.text("id")).toList();
    return new Labels(general, List.copyOf(byTeam.values()), groups, otherIds, given);
  }

  private Row add(String table) {
    List<Row> added = of(table);
    Row row = new Row(requireNonNull(tables.get(table))).put("number", added.size() + 1);
    added.add(row);
    return row;
  }
}
