package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.intake.ClinicRecord.Row;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.SortedSpool;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.clinic.shape.observations.CrossReference;
import dev.docket.clinic.shape.observations.Observation;
import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.files.TeamFolder;
import dev.docket.weightgain.BadValueException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses one block on a worker thread, and packs each record for the spool where it belongs. */
final class BlockReading implements Records {
  /** The causes of a rejection that another night may not have. */
  private static final Set<String> PASSING =
      Set.of("visit-in-future", "pregnancy-in-future", "contact-in-future");

  private final FileIntake intake;
  private final boolean remembers;
  private final Spools spools;
  private final InputFile file;
  private final boolean inRoster;
  private final ByteWriter out = new ByteWriter();
  private final Map<SortedSpool, List<byte[]>> packed = new HashMap<>();
  private final Results results;
  private long position;
  private int cpfColumns;
  private boolean mustBeReadAgain;
  private boolean passesCasesOn;
  private boolean isWorksheet;
  private boolean hasLabels;
  private boolean anyWeighing;
  private boolean anyOtherCode;
  private boolean hasNobodysLine;
  private final List<Unidentified.Woman> unidentified = new ArrayList<>();
  private long afterBrokenLine = -1;
  private final List<Runnable> onCommit = new ArrayList<>();

  BlockReading(FileIntake intake, Spools spools, InputFile file, int block) {
    this.intake = intake;
    this.remembers = intake.settings.remembers();
    this.spools = spools;
    this.file = file;
    this.inRoster = file.title != null;
    this.results = new Results(spools.codec);
    this.position = Results.startOf(block);
  }

  @Override
  public void add(Case subject) {
    Optional<Observation> observation = subject.attachment(Observation.class);
    Optional<CrossReference> said = subject.attachment(CrossReference.class);
    if (said.isPresent()) {
      note(subject, said.get());
    } else if (observation.isPresent()) {
      read(subject, observation.get());
    } else if (intake.settings.passesOn(subject)) {
      passOn(subject);
    } else if (WorksheetRow.isUntouched(subject)) {
      isWorksheet = true;
      context();
    } else {
      readRow(subject, null);
    }
  }

  @Override
  public void reject(Rejection rejection, Case readable) {
    if (remembers && HistoryEvaluator.takes(readable)) {
      readRow(readable, rejection);
    } else {
      results.rejection(position++, rejection);
    }
  }

  @Override
  public void reject(Rejection rejection) {
    afterBrokenLine = position + 1;
    KeyReader.Key key = remembers ? intake.keys.guess(rejection) : null;
    if (key == null) {
      hasNobodysLine = true;
      results.rejection(position++, rejection);
    } else {
      pack(key, intake.reader.guessed(rejection, 0, position++));
    }
  }

  @Override
  public void context() {
    results.context(position++, null);
  }

  @Override
  public void context(Message cause) {
    anyOtherCode |= cause.equals(Observation.OTHER_CODE);
    results.context(position++, cause);
  }

  @Override
  public void skip(Origin origin, Message why) {
    results.skip(position++, origin, why);
  }

  /** Adds what was packed to the spools, and what was learnt to the file, on the reading thread. */
  void commit() {
    packed.forEach((spool, items) -> items.forEach(spool::add));
    results.moveTo(spools.results);
    onCommit.forEach(Runnable::run);
    file.mustBeReadAgain |= mustBeReadAgain || passesCasesOn;
    file.passesCasesOn |= passesCasesOn;
    file.hasLabels |= hasLabels;
    file.endsInBrokenLine = position == afterBrokenLine;
    file.hasNobodysLine |= hasNobodysLine;
    for (Unidentified.Woman woman : unidentified) {
      file.mustBeReadAgain = true;
      file.hasRuinedKey |= woman.fault().code().equals("mangled-key");
      if (file.unidentified.size() < Unidentified.MOST_IN_A_FILE) {
        file.unidentified.add(woman);
      }
    }
    if (isWorksheet) {
      file.title = null;
    }
    intake.cpfColumns |= cpfColumns;
    intake.anyWeighing |= anyWeighing;
    intake.anyOtherCode |= anyOtherCode;
  }

  /** With no history, a plain visit is judged by itself, and also lends to her observations. */
  private void passOn(Case subject) {
    passesCasesOn = true;
    if (HistoryEvaluator.takes(subject)) {
      intake.reader.lender(subject, position).ifPresent(row -> pack(KeyReader.byId(subject), row));
    }
    results.passedOn(position++, subject.origin());
  }

  private void readRow(Case subject, @Nullable Rejection unread) {
    KeyReader.Key key;
    try {
      key = intake.keys.read(subject);
    } catch (BadValueException e) {
      Rejection why = unread != null ? unread : e.rejecting(subject);
      if (WorksheetRow.is(subject)) {
        // Only the history knows whether an earlier night has reported it.
        pack(KeyReader.unknown(subject), intake.reader.guessed(why, Row.IN_WORKSHEET, position++));
      } else {
        Unidentified.Woman.of(subject, e.rejecting(subject), intake.settings.carried(), inRoster)
            .ifPresent(unidentified::add);
        results.rejection(
            position++,
            why.in(
                file.team
                    .map(TeamFolder::group)
                    .orElse(intake.settings.carried().groupOf(subject))));
      }
      return;
    }
    boolean inWorksheet = WorksheetRow.is(subject);
    isWorksheet |= inWorksheet;
    Row row = intake.reader.read(subject, unread, inRoster && !inWorksheet, position++);
    Rejection rejection = row.rejection();
    mustBeReadAgain |= rejection != null && PASSING.contains(rejection.reason().code());
    for (int i = 1; !hasLabels && i < row.texts().size(); i++) {
      hasLabels = !row.texts().get(i).isEmpty();
    }
    RosterTitle title = file.title;
    if (title != null && file.team.isPresent()) {
      String named = Groups.namedIn(row);
      String group =
          named.isEmpty() && ClinicFields.groupsByTeam(intake.settings.carried())
              ? title.team()
              : named;
      if (!group.isEmpty()) {
        onCommit.add(() -> file.groupsNamed.add(group));
      }
    }
    pack(key, row);
    link(key, subject);
  }

  private void note(Case subject, CrossReference said) {
    if (said instanceof CrossReference.Deletion gone) {
      onCommit.add(() -> intake.deletions.add(gone.resource(), gone.server(), file));
    } else if (said instanceof CrossReference.PageLink link) {
      onCommit.add(() -> intake.pages.add(file, link));
    } else if (said instanceof CrossReference.Replacement link) {
      String otherKey = keyOrUnknown(subject).text();
      onCommit.add(() -> intake.successors.add(link, otherKey, file));
    }
    context(CLINIC.get("cross-reference"));
  }

  private KeyReader.Key keyOrUnknown(Case subject) {
    try {
      return remembers ? intake.keys.read(subject) : KeyReader.byId(subject);
    } catch (BadValueException e) {
      return KeyReader.unknown(subject);
    }
  }

  private void read(Case subject, Observation observation) {
    KeyReader.Key key;
    Rejection keyFault = null;
    try {
      key = remembers ? intake.keys.read(subject) : KeyReader.byId(subject);
    } catch (BadValueException e) {
      key = KeyReader.unknown(subject);
      keyFault = e.rejecting(subject);
    }
    Concept concept = observation.concept();
    anyWeighing |= concept.isWeighing();
    ClinicRecord record = intake.observations.read(subject, observation, position++, keyFault);
    List<String> references = observation.provenance().references();
    if (concept.isPerson() || references.isEmpty()) {
      for (String reference : references) {
        add(spools.byReference, out.text(reference).flag(false).text(key.text()).flag(key.isCns()));
      }
      pack(key, record);
    } else {
      out.text(references.get(0)).flag(true).text(key.text()).flag(key.isCns());
      add(spools.byReference, spools.codec.write(record, out));
    }
    link(key, subject);
  }

  private void pack(KeyReader.Key key, ClinicRecord record) {
    cpfColumns |= key.cpfColumns();
    add(spools.of(key.isCns()), spools.codec.write(record, out.text(key.text()).flag(key.isCns())));
  }

  private void link(KeyReader.Key key, Case subject) {
    if (key.cns() != null) {
      ClinicRecord link = new ClinicRecord.Link(key.text(), subject.origin());
      add(spools.byCns, spools.codec.write(link, out.text(key.cns()).flag(false)));
    }
  }

  private void add(SortedSpool spool, ByteWriter item) {
    packed.computeIfAbsent(spool, same -> new ArrayList<>()).add(item.take());
  }
}
