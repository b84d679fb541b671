package dev.docket.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Runs the whole program in process, and holds what it printed. */
public record Invocation(int status, String out, String err) {
  /** The moment of every run, so that folder names can be foretold. */
  public static final Instant NOW = Instant.parse("2026-12-25T02:00:00Z");

  /** Runs with empty standard input. An argument may be a path. */
  public static Invocation run(Object... arguments) {
    return feed("", arguments);
  }

  public static Invocation feed(String stdin, Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Invocation run = into(out, stdin, arguments);
    return new Invocation(run.status, out.toString(UTF_8), run.err);
  }

  /** Runs with standard output going to a stream of the test's own. */
  public static Invocation into(OutputStream out, String stdin, Object... arguments) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(stdin.getBytes(UTF_8)),
            out,
            new PrintStream(err, true, UTF_8),
            Clock.fixed(NOW, ZoneOffset.UTC),
            false);
    int status = Main.run(Stream.of(arguments).map(Object::toString).toList(), terminal);
    return new Invocation(status, "", err.toString(UTF_8));
  }

  /** Reads a run folder's summary. */
  public static JsonNode summary(Path run) throws IOException {
    return new ObjectMapper().readTree(run.resolve("summary.json").toFile());
  }

  /** Reads a CSV file that has a header. */
  public static List<CSVRecord> csv(Path file) throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (CSVParser parser = CSVParser.parse(Files.readString(file), format)) {
      return parser.getRecords();
    }
  }

  /**
   * Returns the names of what is directly in a folder, in order, but for a run's hidden manifest.
   */
  public static List<String> names(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .map(child -> child.getFileName().toString())
          .filter(name -> !name.equals(".docket-run"))
          .sorted()
          .toList();
    }
  }

  /** Writes a file, with its folders. */
  public static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
