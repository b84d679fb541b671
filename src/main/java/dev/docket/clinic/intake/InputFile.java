package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;
import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Roster;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.input.bind.Header;
import dev.docket.input.files.TeamFolder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One file or sheet of a run, and what the intake learns of it. */
final class InputFile {
  private static final Set<String> IDENTIFYING = Set.of("id", "evaluator", "cpf", "cns");

  /** The name of its file, which for a sheet is the workbook's. */
  final String container;

  /** The team in whose folder it lies; empty for any other input. */
  final Optional<TeamFolder> team;

  /** Kept only for a listener that asks for them. */
  List<Header> headers = List.of();

  /** Whether any of its cases is judged just as it was read. */
  boolean passesCasesOn;

  /** Null unless it is a roster. */
  @Nullable RosterTitle title;

  @Nullable Roster roster;

  /** The number of the first block after its own. */
  int endBlock;

  /** Whether another night could store more of it, so that {@code onlyNew} must read it again. */
  boolean mustBeReadAgain;

  /** Whether its last line could not be cut into columns, as when a file is cut off. */
  boolean endsInBrokenLine;

  /** Whether some line could not be cut into columns, and shows nobody's key. */
  boolean hasNobodysLine;

  /** Whether a spreadsheet has cut a key short, so that the file cannot show who is missing. */
  boolean hasRuinedKey;

  /** The first of its rows that have no usable key. */
  final List<Unidentified.Woman> unidentified = new ArrayList<>();

  /** Whether any of its records gives a kept or group column. */
  boolean hasLabels;

  /** Whether an earlier night read the same content. */
  boolean wasReadBefore;

  /** Whether its content was read before an erasure, and was not there to be searched for her. */
  boolean mayHoldErased;

  /** For a roster in a team's folder, the groups of its rows. */
  final Set<String> groupsNamed = new HashSet<>();

  private @Nullable Message refusal;
  private @Nullable SourceFile ended;
  private @Nullable RecordOrigin reading;

  InputFile(String container, Optional<TeamFolder> team) {
    this.team = team;
    this.container = container;
  }

  void end(SourceFile file, int blocks) {
    ended = file;
    endBlock = blocks;
  }

  /** Refuses a roster that has been read. Its records must then be left out. */
  void refuse(Message why) {
    refusal = why;
    title = null;
    unidentified.clear();
  }

  boolean isRefused() {
    return refusal != null;
  }

  SourceFile ended() {
    return requireNonNull(ended);
  }

  void stored(RecordOrigin read) {
    reading = read;
  }

  RecordOrigin reading(long line) {
    RecordOrigin read = requireNonNull(reading);
    return new RecordOrigin(read.run(), read.fileRun(), read.source(), line);
  }

  /** Tells whether it holds single measurements, which are joined into visits across files. */
  boolean isJoined() {
    return Set.of("long", "fhir").contains(String.valueOf(ended().detected().get("shape")));
  }

  /** Tells whether any of its columns feeds weight-gain. */
  boolean isOfClinic() {
    return HistoryEvaluator.DECLARATION.fields().stream()
        .flatMap(field -> field.names().stream())
        .anyMatch(ended().columns()::containsKey);
  }

  /** Returns what the run says of it. No field is required here, so some faults show only now. */
  SourceFile reported(boolean keyedByCpf) {
    SourceFile file = ended();
    Set<String> fields = file.columns().keySet();
    SourceFile.Status status = file.status();
    List<Message> remarks = new ArrayList<>(file.remarks());
    if (keyedByCpf && fields.contains("cns")) {
      remarks.removeIf(
          remark ->
              remark.code().equals("carried-absent")
                  && PatientKey.isCpfColumn(remark.arguments().get(0).toString()));
    }
    if (fields.contains("visit_date")
        && !isJoined()
        && fields.stream().noneMatch(name -> name.startsWith("weight"))) {
      remarks.add(CLINIC.get("no-weight-column"));
    }
    if (refusal != null) {
      status = SourceFile.Status.REFUSED;
      remarks.add(0, refusal);
    } else if (status == SourceFile.Status.READ
        && IDENTIFYING.containsAll(fields)
        && fields.contains("cpf") != fields.contains("cns")
        && title == null
        && !isJoined()
        && !hasLabels) {
      status = SourceFile.Status.REFUSED;
      remarks.add(0, CLINIC.get("only-keys"));
    }
    return new SourceFile(
        file.name(),
        status,
        remarks,
        file.size(),
        file.sha256(),
        file.detected(),
        file.columns(),
        file.questions(),
        file.group());
  }
}
