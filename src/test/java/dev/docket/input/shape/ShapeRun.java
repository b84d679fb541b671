package dev.docket.input.shape;

import com.fasterxml.jackson.databind.JsonNode;
import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;

/** A run of {@code docket check} on a file or a folder, and what it wrote. */
public record ShapeRun(Invocation printed, Path folder) {

  public static ShapeRun check(Path input, String... flags) throws IOException {
    Path output = Files.createTempDirectory(input.getParent(), "out");
    List<Object> arguments = new ArrayList<>(List.of("check", input, "--output", output));
    arguments.addAll(List.of("--reports", "csv"));
    arguments.addAll(List.of(flags));
    return new ShapeRun(Invocation.run(arguments.toArray()), output.resolve("latest"));
  }

  public int status() {
    return printed.status();
  }

  public JsonNode summary() throws IOException {
    return Invocation.summary(folder);
  }

  /** Returns some columns of each verdict, with spaces between them, and 4.50 as 4.5. */
  public List<String> verdicts(String... columns) throws IOException {
    return rows("weight-gain.csv", columns).stream()
        .map(row -> row.replaceAll("\\.00\\b|(\\.\\d)0\\b", "$1"))
        .toList();
  }

  public List<String> rejections(String... columns) throws IOException {
    return rows("rejected.csv", columns);
  }

  public List<String> rows(String name, String... columns) throws IOException {
    Path file = folder.resolve(name);
    List<CSVRecord> rows = Files.exists(file) ? Invocation.csv(file) : List.of();
    return rows.stream()
        .map(row -> Stream.of(columns).map(row::get).collect(Collectors.joining(" ")).strip())
        .toList();
  }

  public Map<String, Integer> context() throws IOException {
    Map<String, Integer> counts = new TreeMap<>();
    summary()
        .path("context_by_cause")
        .properties()
        .forEach(cause -> counts.put(cause.getKey(), cause.getValue().asInt()));
    return counts;
  }
}
