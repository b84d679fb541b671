package dev.docket.clinic.intake.observations;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.intake.KeyReader;
import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.FactsCodec;
import dev.docket.clinic.scratch.SortedSpool;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.clinic.shape.observations.Observation;
import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.Findings;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.shape.FragmentBlock;
import dev.docket.weightgain.BadValueException;
import dev.docket.weightgain.Fields;
import dev.docket.weightgain.Visit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sets a run's observations aside in a temporary store, then joins them one patient at a time. */
final class Gathering implements Records, AutoCloseable {
  private final JoinSettings settings;
  private final PatientSort sort = new PatientSort();
  private final SortedSpool decisions = new SortedSpool();
  private final ByteWriter writer = new ByteWriter();
  private final ObservationReader reader;
  private final KeyReader keys;
  private final Map<String, Long> firstBlocks = new HashMap<>();
  private long blocks;
  private long nextPlace;
  private @Nullable PatientJoin patient;
  private long undated;
  private boolean anyWeight;
  private boolean anyOtherCode;

  Gathering(JoinSettings settings) {
    this.settings = settings;
    this.reader = new ObservationReader(settings.reader());
    this.keys = new KeyReader(settings.carried());
  }

  /** Returns the place of a block's first observation. The others follow it by ones. */
  static long place(long block) {
    return block << Integer.SIZE;
  }

  void add(String file, Block block) {
    if (block instanceof FragmentBlock) {
      firstBlocks.putIfAbsent(file, blocks);
      nextPlace = place(blocks++);
    }
    block.parse(this);
  }

  @Override
  public void add(Case subject) {
    Observation observation = subject.attachment(Observation.class).orElse(null);
    if (observation == null) {
      addPlainRow(subject);
      return;
    }
    String key = keyOf(subject);
    Concept concept = observation.concept();
    anyWeight |= concept.isWeighing();
    List<String> references = observation.provenance().references();
    boolean isPerson = concept == Concept.PERSON || concept == Concept.EXCLUDED_PERSON;
    if (isPerson) {
      references.forEach(reference -> sort.addPatient(reference, key));
    }
    Observed observed = reader.read(subject, observation);
    int fingerprint = ObservationReader.fingerprint(subject);
    Gathered gathered =
        new Gathered(
            nextPlace++, observed, fingerprint, observation.provenance(), labelsOf(subject));
    String reference = isPerson || references.isEmpty() ? null : references.get(0);
    sort.add(key, reference, out -> gathered.write(out.flag(true)));
  }

  private void addPlainRow(Case subject) {
    if (subject.declaration().fields().contains(Fields.WEIGHT)) {
      try {
        Visit lender = VisitCopies.withWeight(settings.reader().read(subject), null);
        sort.add(
            keyOf(subject),
            null,
            out -> {
              FactsCodec.write(lender, out.flag(false));
              ObservationCodec.writeTexts(labelsOf(subject), out);
            });
      } catch (BadValueException e) {
        reject(e.rejecting(subject));
      }
    }
  }

  /** Returns the job's {@code patientKey} where the record has it, and else its id. */
  private String keyOf(Case subject) {
    if (settings.history().isEmpty()) {
      return PatientKey.plain(subject.id());
    }
    try {
      return keys.read(subject).text();
    } catch (BadValueException e) {
      // The empty first part keeps an id from being taken for someone else's key.
      return PatientKey.of(List.of("", subject.id()));
    }
  }

  private List<String> labelsOf(Case subject) {
    List<String> labels = new ArrayList<>(List.of(subject.id()));
    for (int i = 0, count = settings.carried().columns().size(); i < count; i++) {
      labels.add(subject.carried(i));
    }
    return labels;
  }

  // The last reading reports these.
  @Override
  public void reject(Rejection rejection) {}

  @Override
  public void context() {}

  @Override
  public void context(Message cause) {
    anyOtherCode |= cause.equals(Observation.OTHER_CODE);
  }

  @Override
  public void skip(Origin origin, Message why) {}

  /** Decides on every observation, and returns what the summary should say. */
  List<Findings.Notice> join() {
    try (sort) {
      sort.forEach(this::join);
      finishPatient();
    }
    List<Findings.Notice> notices = new ArrayList<>();
    if (undated > 0) {
      notices.add(new Findings.Notice(CLINIC.get("undated-pregnancies", undated), false));
    }
    if (anyOtherCode && !anyWeight) {
      notices.add(new Findings.Notice(CLINIC.get("no-known-observation"), false));
    }
    return notices;
  }

  private void join(String key, ByteReader in) {
    PatientJoin current = patient;
    if (current == null || !current.key().equals(key)) {
      finishPatient();
      current = new PatientJoin(key, settings, this::store);
      patient = current;
    }
    boolean isObservation = in.flag();
    if (isObservation) {
      current.add(Gathered.read(in));
    } else {
      current.addPlainRow(FactsCodec.readVisit(in), in.list(ByteReader::text));
    }
  }

  private void finishPatient() {
    if (patient != null) {
      patient.decide();
      undated += patient.weighingsDatedOnlyByDiagnosis();
    }
  }

  private void store(Decision decision) {
    decision.write(writer);
    decisions.add(writer.take());
  }

  /** Returns the decisions in input order, for one reading of the files. */
  Decisions decisions() {
    return new Decisions(decisions.iterator(), firstBlocks, settings);
  }

  @Override
  public void close() {
    try (decisions) {
      sort.close();
    }
  }
}
