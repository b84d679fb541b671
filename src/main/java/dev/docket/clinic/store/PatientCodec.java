package dev.docket.clinic.store;

import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Contact;
import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Labels;
import dev.docket.clinic.record.ListState;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.VoidedVisit;
import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.FactsCodec;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;

/**
 * Packs all that is stored of a patient: her labels, entries, contacts, blood pressure and voided
 * visits, then a CRC-32 of those bytes. Runs, sources and rosters are given by their numbers. This
 * is part of the history's schema, so a change to it needs a new version and a migration.
 */
final class PatientCodec {
  private final Runs runs;
  private final Sources sources;
  private final Rosters rosters;

  PatientCodec(Runs runs, Sources sources, Rosters rosters) {
    this.runs = runs;
    this.sources = sources;
    this.rosters = rosters;
  }

  byte[] write(Patient patient) {
    ByteWriter out = new ByteWriter();
    write(patient.labels(), out);
    out.count(patient.entries().size());
    for (Entry entry : patient.entries()) {
      FactsCodec.write(entry.facts(), out);
      write(entry.read(), out.count(entry.firstRun().number()));
      out.count(entry.rosters().size());
      entry.rosters().forEach(roster -> out.count(roster.number()));
      out.date(entry.placedOn());
    }
    out.count(patient.contacts().size());
    for (Contact contact : patient.contacts()) {
      out.date(contact.date()).flag(contact.reached()).text(contact.note());
      out.date(contact.callAgain()).choice(contact.outcome()).flag(contact.inWorksheet());
      write(contact.read(), out.count(contact.firstRun().number()));
    }
    BloodPressure pressure = patient.pressure();
    out.flag(pressure != null);
    if (pressure != null) {
      out.text(pressure.text()).date(pressure.date());
    }
    out.count(patient.voided().size());
    for (VoidedVisit visit : patient.voided()) {
      out.date(visit.date()).count(visit.weightsKg().size());
      visit.weightsKg().forEach(out::decimal);
      out.count(visit.afterRun());
    }
    return sealed(out.take());
  }

  /** Throws {@link IllegalArgumentException} if the bytes are not as they were written. */
  Patient read(String key, byte[] data) {
    ByteReader in = checked(data);
    return new Patient(
        key,
        new Labels(
            texts(in),
            in.list(this::ofTeam),
            in.list(PatientCodec::group),
            in.list(ByteReader::text)),
        in.list(this::entry),
        in.list(this::contact),
        in.flag() ? new BloodPressure(in.text(), in.dateOrNull()) : null,
        in.list(PatientCodec::voided));
  }

  static byte[] writeStates(List<ListState> states) {
    ByteWriter out = new ByteWriter().count(states.size());
    for (ListState state : states) {
      out.date(state.from()).signed(state.place()).count(state.reasons()).date(state.since());
    }
    return sealed(out.take());
  }

  static List<ListState> readStates(byte[] data) {
    return data.length == 0
        ? List.of()
        : checked(data)
            .list(in -> new ListState(in.date(), (int) in.signed(), in.count(), in.date()));
  }

  private static void write(Labels labels, ByteWriter out) {
    write(labels.general(), out);
    out.count(labels.byTeam().size());
    labels.byTeam().forEach(team -> write(team.texts(), out.count(team.roster().number())));
    out.count(labels.groups().size());
    labels.groups().forEach(one -> out.text(one.column()).date(one.since()).text(one.text()));
    out.count(labels.otherIds().size());
    labels.otherIds().forEach(out::text);
  }

  private static void write(Map<String, String> texts, ByteWriter out) {
    out.count(texts.size());
    texts.forEach((column, text) -> out.text(column).text(text));
  }

  private static void write(RecordOrigin read, ByteWriter out) {
    out.count(read.source().number()).count(read.run().number());
    out.count(read.fileRun()).count(read.line());
  }

  private static Map<String, String> texts(ByteReader in) {
    Map<String, String> texts = new TreeMap<>();
    for (int left = in.count(); left > 0; left--) {
      texts.put(in.text(), in.text());
    }
    return texts;
  }

  private Labels.OfTeam ofTeam(ByteReader in) {
    return new Labels.OfTeam(roster(in), texts(in));
  }

  private static Labels.Group group(ByteReader in) {
    return new Labels.Group(in.text(), in.date(), in.text());
  }

  private Entry entry(ByteReader in) {
    return new Entry(
        FactsCodec.readFacts(in),
        runs.get(in.count()),
        reading(in),
        in.list(this::roster),
        in.dateOrNull());
  }

  private Contact contact(ByteReader in) {
    return new Contact(
        in.date(),
        in.flag(),
        in.text(),
        in.dateOrNull(),
        in.choice(FactsCodec.OUTCOMES),
        in.flag(),
        runs.get(in.count()),
        reading(in));
  }

  private static VoidedVisit voided(ByteReader in) {
    return new VoidedVisit(in.date(), in.list(ByteReader::decimal), in.count());
  }

  private Roster roster(ByteReader in) {
    return rosters.get(in.count());
  }

  private RecordOrigin reading(ByteReader in) {
    int source = in.count();
    Run run = runs.get(sources.lastRun(source, in.count()));
    return new RecordOrigin(run, in.count(), sources.get(source), in.longCount());
  }

  private static byte[] sealed(byte[] content) {
    return ByteBuffer.allocate(content.length + Integer.BYTES)
        .put(content)
        .putInt(checksum(content, content.length))
        .array();
  }

  private static ByteReader checked(byte[] data) {
    int length = data.length - Integer.BYTES;
    if (length < 0 || ByteBuffer.wrap(data).getInt(length) != checksum(data, length)) {
      throw new IllegalArgumentException("wrong checksum");
    }
    return new ByteReader(data);
  }

  private static int checksum(byte[] data, int length) {
    CRC32 crc = new CRC32();
    crc.update(data, 0, length);
    return (int) crc.getValue();
  }
}
