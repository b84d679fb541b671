package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.store.Erasures;
import dev.docket.core.Block;
import dev.docket.core.CaseSource;
import dev.docket.core.Findings;
import dev.docket.core.Message;
import dev.docket.core.Records;
import dev.docket.core.SourceFile;
import dev.docket.input.FileListener;
import dev.docket.input.FileSource;
import dev.docket.input.bind.Header;
import dev.docket.input.files.TeamFolder;
import dev.docket.input.shape.TitleLines;
import dev.docket.parallel.OrderedWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The first step: reads the job's files, and sets their records aside in the spools. */
final class FileIntake implements FileListener, AutoCloseable {
  final IntakeSettings settings;
  final KeyReader keys;
  final RecordReader reader;
  final ObservationReader observations;
  final Deletions deletions = new Deletions();
  final Successors successors = new Successors();
  final Pages pages = new Pages();

  /** One bit for each part of the key that some file fed from a CPF column. */
  int cpfColumns;

  /** Whether any observation was of a weight, and whether any had a code that is not known. */
  boolean anyWeighing;

  boolean anyOtherCode;

  /** How many weighings are in a pregnancy that only a diagnosis shows. */
  long datedOnlyByDiagnosis;

  /** How many women have a last period, and no other sign of a pregnancy. */
  long onlyLastPeriod;

  private final Spools spools;
  private final @Nullable Night night;
  private final CaseSource.Listener watcher;
  private final OrderedWork<BlockReading> work;
  private final List<InputFile> files = new ArrayList<>();
  private final List<InputFile> fileOfBlock = new ArrayList<>();
  private InputFile current = new InputFile("", Optional.empty());
  private Set<Erasures.Line> erased = Set.of();
  private List<String> sheets = List.of();
  private Function<String, Optional<TeamFolder>> teamOf = file -> Optional.empty();

  /** The watcher hears only of progress. */
  FileIntake(
      IntakeSettings settings, Spools spools, @Nullable Night night, CaseSource.Listener watcher) {
    this.settings = settings;
    this.keys = new KeyReader(settings.carried());
    this.reader = new RecordReader(settings);
    this.observations = new ObservationReader(settings.reader(), reader);
    this.spools = spools;
    this.night = night;
    this.watcher = watcher;
    this.work = new OrderedWork<>(settings.threads(), BlockReading::commit);
  }

  Findings read(FileSource source) {
    teamOf = source::teamOf;
    Findings found = source.read(this);
    work.drain();
    return found;
  }

  List<InputFile> files() {
    return files;
  }

  /** Returns null without a history. */
  @Nullable Groups groups() {
    return night == null ? null : night.groups;
  }

  InputFile fileOf(ClinicRecord.Row row) {
    return fileOfBlock.get(Results.blockOf(row.position()));
  }

  /** Returns what the run says of a file. */
  SourceFile reported(InputFile file) {
    SourceFile checked =
        pages.checked(file, settings.remembers() ? file.reported(keys.isByCpf()) : file.ended());
    // A file that could not be opened is never announced, and carries on from the one before it.
    return night != null && checked.name().startsWith(file.container)
        ? checked.in(night.groups.ofFile(file))
        : checked;
  }

  /** Returns what the summary says of the observations, once every patient's are decided. */
  List<Findings.Notice> notices() {
    List<Findings.Notice> notices = new ArrayList<>();
    if (datedOnlyByDiagnosis > 0) {
      notices.add(
          new Findings.Notice(CLINIC.get("undated-pregnancies", datedOnlyByDiagnosis), false));
    }
    if (onlyLastPeriod > 0) {
      notices.add(new Findings.Notice(CLINIC.get("only-last-period", onlyLastPeriod), false));
    }
    if (anyOtherCode && !anyWeighing) {
      notices.add(new Findings.Notice(CLINIC.get("no-known-observation"), false));
    }
    return notices;
  }

  @Override
  public Optional<Message> reasonToSkip(String file, Supplier<String> sha256) {
    sheets = List.of();
    erased = night == null ? Set.of() : night.files.erasedLines(sha256);
    current = new InputFile(file, teamOf.apply(file));
    return night == null ? Optional.empty() : night.files.reasonToPassOver(file, sha256);
  }

  @Override
  public void sheets(List<String> names) {
    sheets = names;
  }

  @Override
  public void startOf(String file, TitleLines titles, boolean roster) {
    current.title =
        RosterTitle.of(file, titles, roster).map(title -> named(title, titles)).orElse(null);
  }

  /** In a team's folder, a roster is that team's unless its title or its name tells of another. */
  private RosterTitle named(RosterTitle title, TitleLines titles) {
    boolean isKnown =
        night == null
            || RosterTitle.namesTeam(titles)
            || !night.groups.ofTeam(title.team()).isEmpty();
    return isKnown || current.team.isEmpty()
        ? title
        : new RosterTitle(current.team.get().group(), title.day(), title.time(), title.filters());
  }

  @Override
  public Optional<Message> reasonToRefuse(TitleLines titles) {
    return RosterTitle.refusal(titles);
  }

  @Override
  public void block(Block block) {
    BlockReading reading = new BlockReading(this, spools, current, fileOfBlock.size());
    fileOfBlock.add(current);
    Records records = erased.isEmpty() ? reading : new ErasedLines(erased, sheets, reading);
    work.submit(
        () -> {
          block.parse(records);
          return reading;
        },
        Math.max(1, block.size()));
  }

  @Override
  public void headers(List<Header> headers) {
    current.headers = watcher instanceof FileListener ? headers : List.of();
  }

  @Override
  public void endOf(SourceFile file) {
    current.end(file, fileOfBlock.size());
    files.add(current);
    current = new InputFile(current.container, current.team);
  }

  @Override
  public void progress(long done, long total) {
    watcher.progress(done, 2 * total);
  }

  @Override
  public void close() {
    work.close();
  }
}
