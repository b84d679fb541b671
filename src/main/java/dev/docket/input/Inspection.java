package dev.docket.input;

import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.CaseSource;
import dev.docket.core.Evaluator;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import dev.docket.input.bind.ColumnUse;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.Shapes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How one file, or one sheet, would be read. Its records are typed and counted, never judged. */
public final class Inspection {
  private static final int SHOWN = 3;

  /** A line that is not a record, and what it was taken for. */
  public record Skipped(long line, Message why) {}

  private final SourceFile file;
  private final List<Header> headers;
  private final Counts counts;

  private Inspection(SourceFile file, List<Header> headers, Counts counts) {
    this.file = file;
    this.headers = headers;
    this.counts = counts;
  }

  /**
   * Reads a job's files, and gives what it learns of each to {@code out} as that file ends.
   *
   * @param around wraps the files in a source that joins their records into cases
   * @throws SetupException if the settings are wrong
   */
  public static void ofEach(
      InputSettings settings,
      List<Evaluator> evaluators,
      Shapes shapes,
      Function<FileSource, CaseSource> around,
      Consumer<Inspection> out)
      throws IOException {
    try (CaseSource source = around.apply(new FileSource(settings, evaluators, shapes))) {
      source.read(new Inspector(out));
    }
  }

  private static final class Inspector implements FileListener {
    private final Consumer<Inspection> out;
    private Counts counts = new Counts();
    private List<Header> headers = List.of();

    Inspector(Consumer<Inspection> out) {
      this.out = out;
    }

    @Override
    public void block(Block block) {
      block.parse(counts);
    }

    @Override
    public void headers(List<Header> found) {
      headers = found;
    }

    @Override
    public void endOf(SourceFile file) {
      out.accept(new Inspection(file, headers, counts));
      counts = new Counts();
      headers = List.of();
    }
  }

  public SourceFile file() {
    return file;
  }

  /**
   * Returns the evaluators that its cases go to; with no case, the one that it comes nearest to.
   */
  public List<String> evaluators() {
    Set<String> names = new LinkedHashSet<>(counts.evaluators);
    if (names.isEmpty()) {
      headers.forEach(header -> header.evaluators().forEach(found -> names.add(found.name())));
    }
    return List.copyOf(names);
  }

  /** Returns what each column is used for, and how sure that is. */
  public List<ColumnUse> uses() {
    return headers.stream().flatMap(header -> header.uses().stream()).distinct().toList();
  }

  /** Returns the first case that the file makes. */
  public Optional<Case> firstCase() {
    return Optional.ofNullable(counts.first);
  }

  /** Returns the required fields that have no column. */
  public List<String> lacking() {
    return headers.stream().flatMap(header -> header.lacking().stream()).distinct().toList();
  }

  /** Returns the columns that nothing is taken from. */
  public List<String> unused() {
    return headers.stream().flatMap(header -> header.unused().stream()).distinct().toList();
  }

  /** Returns the {@code columns} of a job that would read the file just so. */
  public Map<String, List<String>> mapping() {
    return Header.merged(headers, Header::mapping);
  }

  public long cases() {
    return counts.cases;
  }

  public long rejected() {
    return counts.rejected;
  }

  public List<Rejection> firstRejections() {
    return counts.firstRejections;
  }

  public long skipped() {
    return counts.skipped;
  }

  public List<Skipped> firstSkipped() {
    return counts.firstSkipped;
  }

  private static final class Counts implements Records {
    final Set<String> evaluators = new LinkedHashSet<>();
    final List<Rejection> firstRejections = new ArrayList<>();
    final List<Skipped> firstSkipped = new ArrayList<>();
    @Nullable Case first;
    long cases;
    long rejected;
    long skipped;

    @Override
    public void add(Case subject) {
      first = first == null ? subject : first;
      evaluators.add(subject.declaration().name());
      cases++;
    }

    @Override
    public void reject(Rejection rejection) {
      if (rejected++ < SHOWN) {
        firstRejections.add(rejection);
      }
    }

    @Override
    public void context() {
      cases++;
    }

    @Override
    public void skip(Origin origin, Message why) {
      if (skipped++ < SHOWN) {
        firstSkipped.add(new Skipped(origin.line(), why));
      }
    }
  }
}
