package dev.docket.cli.init;

import dev.docket.clinic.intake.RosterTitle;
import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.SourceFile;
import dev.docket.input.FileListener;
import dev.docket.input.Inspection;
import dev.docket.input.shape.TitleLines;
import dev.docket.job.Job;
import dev.docket.run.ClinicWiring;
import dev.docket.run.Plugins;
import dev.docket.weightgain.Fields;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What one reading of a job's inputs found.
 *
 * @param files those that were not passed over
 * @param titles the lines above the tables' headers
 */
public record Survey(List<Inspection> files, List<TitleLines> titles) {
  private static final String VISITS = "weight-gain";

  /** Reads the files as {@code docket inspect} does, which writes nothing. */
  static Survey of(Job job) throws IOException {
    List<Inspection> files = new ArrayList<>();
    List<TitleLines> titles = new ArrayList<>();
    Inspection.ofEach(
        job.inputs(List.of(), InputStream.nullInputStream()),
        Plugins.evaluators(job),
        Plugins::shapes,
        source -> {
          source.read(new TitleListener(titles));
          return ClinicWiring.joined(source, job);
        },
        files::add);
    files.removeIf(found -> found.file().status() == SourceFile.Status.SKIPPED);
    return new Survey(files, titles);
  }

  long records() {
    return files.stream().mapToLong(Inspection::cases).sum();
  }

  boolean has(String evaluator) {
    return filesOf(evaluator).findAny().isPresent();
  }

  boolean isOfVisits() {
    return has(VISITS);
  }

  boolean isESus() {
    return titles.stream().anyMatch(RosterTitle::isESus);
  }

  /** Tells whether some file says both whose its visits are and when they were. */
  boolean hasDatedVisits() {
    return filesOf(VISITS)
        .flatMap(found -> found.firstCase().stream().filter(first -> isDated(found, first)))
        .anyMatch(first -> !first.id().isEmpty());
  }

  /** Returns the headers that feed no field. A FHIR Patient has two, once a job names them. */
  List<String> unused() {
    Set<String> headers = new LinkedHashSet<>();
    for (Inspection found : files) {
      boolean fhir = "fhir".equals(found.file().detected().get("shape"));
      headers.addAll(fhir ? List.of("name", "phone") : found.unused());
    }
    return List.copyOf(headers);
  }

  /** Returns the title line, or else the column, that names a woman's team. */
  Optional<String> team() {
    Stream<String> labels =
        titles.stream()
            .flatMap(lines -> lines.byLabel().keySet().stream())
            .map(label -> StringUtils.substringBefore(label, "(").strip());
    return Stream.concat(labels, unused().stream()).filter(RosterTitle::isTeamLabel).findFirst();
  }

  /** Returns the headers that feed each field, in all the files that were read. */
  Map<String, List<String>> mapping() {
    Map<String, List<String>> all = new LinkedHashMap<>();
    for (Inspection found : files) {
      if (found.file().status() == SourceFile.Status.READ) {
        found.mapping().forEach((field, headers) -> all.merge(field, headers, Draft::union));
      }
    }
    return all;
  }

  /** Returns what two readings have in common if they read each file in the same way. */
  List<?> outcome() {
    return files.stream()
        .map(
            found ->
                List.of(
                    found.file().status(),
                    found.file().columns(),
                    found.cases(),
                    found.firstCase().map(Case::id)))
        .toList();
  }

  private Stream<Inspection> filesOf(String evaluator) {
    return files.stream()
        .filter(found -> found.file().status() != SourceFile.Status.REFUSED)
        .filter(found -> found.evaluators().contains(evaluator));
  }

  private static boolean isDated(Inspection found, Case first) {
    return found.mapping().containsKey(Fields.VISIT_DATE.name())
        || (first.declaration().name().equals(VISITS) && first.mentions(Fields.VISIT_DATE));
  }

  private record TitleListener(List<TitleLines> titles) implements FileListener {
    @Override
    public void startOf(String file, TitleLines lines, boolean roster) {
      titles.add(lines);
    }

    @Override
    public void block(Block block) {}

    @Override
    public void endOf(SourceFile file) {}
  }
}
