package dev.docket.clinic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;

/** A folder with a nightly job, its inbox and its history. */
record Clinic(Path folder) {
  static final String BASELINES = "id,height_m,pre_weight_kg,lmp";
  static final String WEIGHTS = "id,visit_date,weight_kg";

  /** The columns of {@link #export}. Its dates are ISO, which is as good as e-SUS's own order. */
  static final String EXPORT =
      "id;DUM;Última medição de altura;Data da última medição de peso e altura;Última medição de peso";

  Clinic {
    writeJob(folder, "");
  }

  /** Gives the job more keys, as they would stand in its file. */
  void set(String keys) {
    writeJob(folder, ", " + keys);
  }

  /** Puts a team's e-SUS list in the inbox, in place of its last one. */
  void export(String team, String day, String header, String... rows) {
    List<String> lines =
        new ArrayList<>(
            List.of(
                "Equipe responsável (Nome/INE);" + team,
                "Lista temática;Gestação e puerpério",
                "Gerado em;"
                    + LocalDate.parse(day).format(DateTimeFormatter.ofPattern("dd/MM/uuuu"))
                    + ";às;19:00",
                "",
                header));
    lines.addAll(List.of(rows));
    receive(team + ".csv", lines.toArray(new String[0]));
  }

  /** Runs a night, leaves the inbox as it is, and returns each line's id, priority and reasons. */
  List<String> listOn(String asOf, String... flags) throws IOException {
    Invocation run = run(asOf, flags);
    assertThat(run.status()).as(run.err()).isLessThan(2);
    return rows("follow-up.csv", "id", "priority", "reasons");
  }

  /** Returns a value of the latest run's summary, by its JSON pointer. */
  String summary(String pointer) throws IOException {
    return Invocation.summary(latest()).at(pointer).asText();
  }

  Path job() {
    return folder.resolve("job.json");
  }

  Path history() {
    return folder.resolve("clinic.db");
  }

  Path latest() {
    return folder.resolve("out/latest");
  }

  /** Puts a file in the inbox. */
  void receive(String name, String... lines) {
    write(folder.resolve("in").resolve(name), String.join("\n", lines) + "\n");
  }

  void emptyInbox() throws IOException {
    for (String name : Invocation.names(folder.resolve("in"))) {
      Files.delete(folder.resolve("in").resolve(name));
    }
  }

  Invocation run(String asOf, String... flags) {
    return Invocation.run(
        Stream.concat(Stream.of("run", job(), "--as-of", asOf), Stream.of(flags)).toArray());
  }

  /** Runs a night that must be published, and empties the inbox. */
  void night(String asOf, String... flags) throws IOException {
    Invocation run = run(asOf, flags);
    assertThat(run.status()).as(run.err()).isLessThan(2);
    emptyInbox();
  }

  /** Returns each line of the follow-up list as its id and priority. */
  List<String> list() throws IOException {
    return rows("follow-up.csv", "id", "priority");
  }

  List<String> verdicts(String... columns) throws IOException {
    return rows("weight-gain.csv", columns);
  }

  /** Returns some columns of one of the latest run's files, joined by spaces. */
  List<String> rows(String file, String... columns) throws IOException {
    List<String> rows = new ArrayList<>();
    for (CSVRecord row : Invocation.csv(latest().resolve(file))) {
      rows.add(Stream.of(columns).map(row::get).collect(Collectors.joining(" ")).strip());
    }
    return rows;
  }

  private static void writeJob(Path folder, String moreKeys) {
    write(
        folder.resolve("job.json"),
        """
        {"inputs": "in", "output": "out", "history": "clinic.db", "reports": "csv"%s}
        """
            .formatted(moreKeys));
  }

  private static void write(Path file, String text) {
    try {
      Invocation.write(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
