package dev.docket.pens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.TextFormat;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CanguruFormatTest {
  private static final String ROWS = "1 1 0 0\n1 0 1 1\n0 0 1 1\n0 0 1 0\n";

  private final TextFormat format = new PenLayoutEvaluator().formats().get(0);

  @Test
  void recognisesTheContestsInputAndNoOtherProblems() {
    assertThat(recognises("\n1\n" + ROWS)).isTrue();
    assertThat(recognises("1\n1 1 0 O\n1 0 1 1")).isTrue();
    assertThat(recognises(ROWS)).as("a bare grid").isFalse();
    assertThat(recognises("1100\n1011\n0011\n0010")).as("a bare grid, unspaced").isFalse();
    assertThat(recognises("4 4\n" + ROWS)).as("a saved Lights Out board").isFalse();
    assertThat(recognises("1\n1.51 50.5 65.4")).as("the weight contest").isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void eachCaseKeepsItsNumberAndItsLine(String lineEnd) throws IOException {
    assertThat(read(("7\n" + ROWS + "\n003\n" + ROWS.strip()).replace("\n", lineEnd)))
        .containsExactly("1 7 1100/1011/0011/0010", "7 003 1100/1011/0011/0010");
  }

  @Test
  void aFaultyCaseIsRejectedAndTheNextIsRead() throws IOException {
    String wide = "1\n1 1 0 0 1\n0 1 1\n0 0 1 1\n0 0 1 0\n";
    String cut = "2\n1 1 0 0\n";
    String unnumbered = "3\n" + ROWS + ROWS;
    String endless = "4\n1 1 0 0" + " ".repeat(5000) + "1\n";

    assertThat(read(wide + cut + unnumbered + endless + "5\n" + ROWS))
        .containsExactly(
            "1 1 contest-row",
            "6 2 contest-rows",
            "8 3 contest-rows",
            "17 4 contest-row",
            "19 5 1100/1011/0011/0010");
  }

  @Test
  void rowsWithoutSpacesAreOneFaultAndNotFourMoreCases() throws IOException {
    assertThat(read("1\n0101\n1100\n0011\n1010\n1000\n" + ROWS + "1001\n" + ROWS))
        .containsExactly(
            "1 1 contest-row", "6 1000 1100/1011/0011/0010", "11 1001 1100/1011/0011/0010");
  }

  private boolean recognises(String text) {
    return format.recognises(text.lines().toList());
  }

  private List<String> read(String text) throws IOException {
    List<String> seen = new ArrayList<>();
    format.read(
        "canguru.in",
        new BufferedReader(new StringReader(text)),
        new Records() {
          @Override
          public void add(Case subject) {
            note(subject.origin(), subject.id(), subject.get(PenLayoutEvaluator.PENS));
          }

          @Override
          public void reject(Rejection rejection) {
            note(rejection.origin(), rejection.id(), rejection.reason().code());
          }

          @Override
          public void context() {
            throw new AssertionError("no record is context");
          }

          @Override
          public void skip(Origin origin, Message why) {
            throw new AssertionError("no line is skipped");
          }

          private void note(Origin origin, String id, Object what) {
            seen.add(origin.line() + " " + id + " " + what);
          }
        });
    return seen;
  }
}
