package dev.docket.clinic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code docket void} takes out one wrong visit. */
class VoidTest extends AtTheClinic {
  private static final String WRONG = "A;2026-05-01;160;2026-09-28;69";

  @BeforeEach
  void storeAWrongVisit() throws IOException {
    night("2026-09-18", A);
    assertThat(night("2026-09-28", WRONG)).hasSize(1);
    assertThat(Invocation.run("void", clinic.job(), "A", "2026-09-28").status()).isZero();
  }

  @Test
  void itStaysWithdrawnWhenAnExportRepeatsIt() throws IOException {
    assertThat(night("2026-09-29", WRONG)).isEmpty();
    assertThat(clinic.summary("/cases")).isEqualTo("0");
  }

  @Test
  void anotherWeightForThatDayIsAccepted() throws IOException {
    clinic.receive("visits.csv", Clinic.WEIGHTS, "A,2026-09-28,66");

    assertThat(night("2026-09-29", WRONG)).isEmpty();
    assertThat(clinic.verdicts("gain_kg", "warnings")).containsExactly("6.00");
  }

  @Test
  void undoRestoresIt() throws IOException {
    assertThat(Invocation.run("void", clinic.job(), "A", "2026-09-28", "--undo").status()).isZero();
    clinic.emptyInbox();

    assertThat(clinic.listOn("2026-09-29")).containsExactly("A act rapid-gain above-range");
  }

  @ParameterizedTest
  @CsvSource({
    "Z 2026-09-28, 1, has no patient Z",
    "A 2026-09-27, 1, has no visit on 2026-09-27",
    "A 2026-09-18 --undo, 1, No visit of A on 2026-09-18 was withdrawn",
    "A 2026-09-28, 0, already withdrawn",
    "A 09/10/2026, 2, is not a date",
    "A, 2, void needs"
  })
  void itSaysWhyItChangedNothing(String operands, int status, String words) throws IOException {
    byte[] before = Files.readAllBytes(clinic.history());

    Invocation run =
        Invocation.run(
            Stream.concat(Stream.of("void", clinic.job()), Stream.of(operands.split(" ")))
                .toArray());

    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out() + run.err()).contains(words);
    assertThat(clinic.history()).hasBinaryContent(before);
  }
}
