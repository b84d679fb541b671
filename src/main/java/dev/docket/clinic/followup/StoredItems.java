package dev.docket.clinic.followup;

import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.record.Labels;
import dev.docket.clinic.record.ListState;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.record.PracticeCounts;
import dev.docket.clinic.record.PregnancyOutcome;
import dev.docket.clinic.record.RecordFault;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.StoredPressure;
import dev.docket.clinic.record.VoidedVisit;
import dev.docket.core.Decimal;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Visit;
import dev.docket.weightgain.Weight;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Spells out all that the history holds of a patient, for her or for another program to read. */
final class StoredItems {
  private final List<Map<String, Object>> items = new ArrayList<>();
  private Map<String, Object> item = new LinkedHashMap<>();

  StoredItems(Patient patient, @Nullable String linkedKey, List<ListState> states) {
    start("patient").put("key", PatientKey.shown(patient.key())).put("id", patient.id());
    put("linked_cns", linkedKey == null ? null : PatientKey.shown(linkedKey));
    labels(patient.labels());
    patient.entries().forEach(this::entry);
    for (Contact contact : patient.contacts()) {
      start("contact").put("contact_date", contact.date()).put("reached", contact.reached());
      put("contact_note", contact.note()).put("call_again", contact.callAgain());
      outcome(contact.outcome()).read(contact.firstRun(), contact.read());
    }
    for (StoredPressure stored : patient.pressures()) {
      BloodPressure pressure = stored.reading();
      start("blood_pressure").put("blood_pressure", pressure.text()).put("date", pressure.date());
    }
    for (VoidedVisit visit : patient.voided()) {
      if (visit.weightsKg().isEmpty()) {
        start("void").put("visit_date", visit.date());
      }
      visit
          .weightsKg()
          .forEach(kg -> start("void").put("visit_date", visit.date()).put("weight_kg", kg));
    }
    for (PracticeCounts counts : patient.practices()) {
      start("practice_counts").put("start", counts.start()).put("day", counts.day());
      put("early_visits", counts.earlyVisits()).put("weight_height_records", counts.measurements());
    }
    states.forEach(this::state);
  }

  List<Map<String, Object>> all() {
    return items;
  }

  private void labels(Labels labels) {
    labels.general().forEach((column, text) -> label(column, text));
    labels.given().stream()
        .filter(given -> !given.text().equals(labels.general().get(given.column())))
        .forEach(
            given -> start("former_label").put("column", given.column()).put("text", given.text()));
    for (Labels.OfTeam team : labels.byTeam()) {
      team.texts().forEach((column, text) -> label(column, text).put("team", team.roster().team()));
    }
    labels.otherIds().forEach(id -> start("other_id").put("text", id));
    for (Labels.Group group : labels.groups()) {
      start("group").put("column", group.column()).put("text", group.text());
      put("since", group.since());
    }
  }

  private StoredItems label(String column, String text) {
    return start("label").put("column", column).put("text", text);
  }

  private void entry(Entry entry) {
    Facts facts = entry.facts();
    Visit visit = facts.visit();
    RecordFault fault = facts.fault();
    start("record").put("visit_date", facts.date()).put("weight_kg", kg(visit.weight()));
    put("height_m", visit.heightM()).put("pre_weight_kg", kg(visit.preWeight()));
    put("lmp", facts.dating().lmp()).put("due_date", facts.dating().dueDate());
    int typed = facts.dating().typedDay();
    if (typed != Gestation.UNKNOWN) {
      put("weeks", typed / 7).put("days", typed % 7);
    }
    put("fetuses", visit.fetuses()).put("age", visit.age()).put("birth_date", visit.birthDate());
    put("end_date", visit.endDate()).put("postnatal_date", facts.postnatalDate());
    outcome(facts.outcome()).put("stated_on", facts.statedOn()).put("placed_on", entry.placedOn());
    if (fault != null) {
      put("fault", fault.code()).put("fault_field", fault.field());
      put("fault_value", fault.value()).put("fault_date", fault.date());
      put("fault_weight_kg", fault.kg());
    }
    read(entry.firstRun(), entry.read());
    for (Roster roster : entry.rosters()) {
      start("roster").put("team", roster.team()).put("day", roster.day());
      put("visit_date", facts.date());
    }
  }

  private void state(ListState state) {
    start("list").put("from", state.from()).put("listed", state.isListed());
    if (state.isListed()) {
      put("priority", state.priority()).put("since", state.since());
      put("reasons", String.join(" ", state.reasons()));
    }
  }

  private StoredItems outcome(@Nullable PregnancyOutcome outcome) {
    return put("outcome", outcome == null ? null : outcome.word());
  }

  private void read(Run first, RecordOrigin last) {
    put("first_read", first.asOf()).put("last_read", last.run().asOf());
    if (last.source().isKnown()) {
      put("file", last.source().name()).put("line", last.line());
    }
  }

  private static @Nullable Decimal kg(@Nullable Weight weight) {
    return weight == null ? null : weight.kg();
  }

  private StoredItems start(String type) {
    item = new LinkedHashMap<>();
    items.add(item);
    return put("type", type);
  }

  private StoredItems put(String name, @Nullable Object value) {
    if (value != null && !value.equals("")) {
      item.put(name, value instanceof Integer number ? Long.valueOf(number.longValue()) : value);
    }
    return this;
  }
}
