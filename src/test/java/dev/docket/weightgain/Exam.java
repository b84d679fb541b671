package dev.docket.weightgain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Puts visits through {@code docket check}, and gives back each verdict's columns. */
final class Exam {
  private Exam() {}

  /** Judges rows, all of which must get a verdict. An option is {@code NAME=VALUE}. */
  static List<CSVRecord> all(String header, List<String> rows, String... options) {
    Invocation run = run(header, rows, options);
    assertThat(run.status()).as(run.err()).isZero();
    List<CSVRecord> verdicts = parse(run.out());
    assertThat(verdicts).hasSameSizeAs(rows);
    return verdicts;
  }

  static CSVRecord one(String header, String row, String... options) {
    return all(header, List.of(row), options).get(0);
  }

  /** Returns what is said of a row that must be rejected. */
  static String rejection(String header, String row, String... options) {
    Invocation run = run(header, List.of(row), options);
    assertThat(parse(run.out())).isEmpty();
    assertThat(run.err()).contains("0 cases, 1 rejected");
    return run.err();
  }

  /** Returns some of a verdict's cells, joined by spaces. */
  static String cells(CSVRecord verdict, String... columns) {
    return Stream.of(columns).map(verdict::get).collect(Collectors.joining(" ")).strip();
  }

  static List<CSVRecord> parse(String csv) {
    try (CSVParser parser = CSVParser.parse(csv, CSVFormat.DEFAULT.builder().setHeader().get())) {
      return parser.getRecords();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Invocation run(String header, List<String> rows, String... options) {
    List<String> arguments = new ArrayList<>(List.of("check", "-", "--format", "csv"));
    for (String option : options) {
      Collections.addAll(arguments, "--set", option);
    }
    return Invocation.feed(header + "\n" + String.join("\n", rows) + "\n", arguments.toArray());
  }
}
