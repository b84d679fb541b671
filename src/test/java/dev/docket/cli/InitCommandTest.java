package dev.docket.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InitCommandTest {
  /** Two columns could be her weight before; once that is settled, two could be the week. */
  private static final String DOUBTFUL =
      "id,height_cm,Peso inicial,Peso habitual,weight_kg,a_ga,b_ga\nana,160,60,58,64,20,30\n";

  @TempDir Path folder;

  @Test
  void asksUntilNoQuestionIsOpenAndTheJobKeepsTheAnswers() throws IOException {
    Path file = Invocation.write(folder.resolve("in/visits.csv"), DOUBTFUL);

    Invocation run = atTerminal("\n9\n2\n1\n\n", file);

    assertThat(run.status()).as(run.toString()).isZero();
    assertThat(run.out()).contains("\"Peso habitual\" holds 58", "  2. \"b_ga\"", "Which standard");
    assertThat(Files.readString(job())).contains("\"inputs\": \"in/visits.csv\"", "iom-2009");
    assertThat(Invocation.run("run", job()).status()).isZero();
    CSVRecord verdict = Invocation.csv(folder.resolve("reports/latest/weight-gain.csv")).get(0);
    assertThat(List.of(verdict.get("gain_kg"), verdict.get("weeks"))).containsExactly("6.00", "20");
  }

  @Test
  void anOpenQuestionWritesNothing() throws IOException {
    Path file = Invocation.write(folder.resolve("visits.csv"), DOUBTFUL);

    assertThat(atTerminal("1\n1\n1\n", file, "--yes").status()).isOne();
    assertThat(atTerminal("1\n", file).status()).isOne();
    Invocation unattended = Invocation.feed("1\n1\n1\n", "init", file, "--job", job());

    assertThat(unattended.status()).isOne();
    assertThat(unattended.out()).contains("--columns \"pre_weight=Peso habitual\"");
    assertThat(Invocation.names(folder)).containsExactly("visits.csv");
    assertThat(Invocation.run("check", file).err()).contains("docket init");
  }

  @Test
  void aWrongFlagWritesNothingAndAJobIsNeverOverwritten() throws IOException {
    assertThat(atTerminal("", "samples/pack", "--reports", "htlm").status()).isEqualTo(2);
    assertThat(Invocation.names(folder)).isEmpty();

    Invocation.write(job(), "mine");
    assertThat(atTerminal("", "samples/pack").status()).isEqualTo(2);
    assertThat(job()).hasContent("mine");
  }

  @Test
  void aLevelKeepsItsNumberAsItsId() throws IOException {
    assertThat(atTerminal("", "samples/pack", "--yes").status()).isZero();
    assertThat(folder.resolve("reports/latest/lights-out.csv"))
        .content()
        .contains("levels.json,4,1,solvable");
  }

  @Test
  void aNewColumnDoesNotStopALaterNight() throws IOException {
    String header = "id,height_cm,Peso inicial,weight_kg,weeks";
    Path file = Invocation.write(folder.resolve("v.csv"), header + "\nana,160,60,64,20\n");
    assertThat(atTerminal("", file, "--yes").status()).isZero();

    Files.writeString(
        file, header + ",Peso habitual,weight at discharge\nana,160,60,64,20,58,70\n");

    assertThat(Invocation.run("check", file).status()).isOne();
    assertThat(Invocation.run("run", job()).status()).isZero();
  }

  @Test
  void anESusListBecomesATeamsPageWithAllHerPhones() throws IOException {
    Path file =
        Invocation.write(
            folder.resolve("lista.csv"),
            """
            Equipe responsável (Nome/INE);Azul
            Lista temática;Gestação e puerpério
            Gerado em;24/12/2026

            Nome;CPF;Telefone celular;Telefone de contato;DUM;Última medição de peso;Data da última medição de peso e altura
            Ana Inventada;000.151.725-36;-;(11) 5550-0199;11/06/2026;62,4;05/10/2026
            """);

    Invocation run = atTerminal("\n2\n", file, "--as-of", "2026-12-24");

    assertThat(run.status()).as(run.toString()).isZero();
    assertThat(folder.resolve("teams/Azul/report.html"))
        .content(UTF_8)
        .contains("Ana Inventada", "5550-0199");
    assertThat(Files.readString(job()))
        .contains("\"patientKey\": \"CPF\"", "pt-BR", "America/Manaus", "brazil-2022", "staleAfter")
        .doesNotContain("asOf");
  }

  private Path job() {
    return folder.resolve("nightly.json");
  }

  private Invocation atTerminal(String typed, Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(typed.getBytes(UTF_8)),
            out,
            new PrintStream(err, true, UTF_8),
            Clock.fixed(Invocation.NOW, ZoneOffset.UTC),
            true);
    List<String> line = new ArrayList<>(List.of("init", "--job", job().toString()));
    Stream.of(arguments).forEach(argument -> line.add(argument.toString()));
    return new Invocation(Main.run(line, terminal), out.toString(UTF_8), err.toString(UTF_8));
  }
}
