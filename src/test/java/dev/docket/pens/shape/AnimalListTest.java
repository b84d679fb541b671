package dev.docket.pens.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnimalListTest {
  private static final String JACK_MOVES = "Jack: from row 1, column 2 to row 2, column 2";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reserve,animal,row,column\nN,Jill,1,1\nN,Jack,1,2",
        "reserve,animal,pen\nN,Jack,b1\n ñ. ,Jill,A 1",
        "Reserva;Nome;Linha;Coluna\nN;Jill;1;A\nN;Jack;1,0;B",
        "Morning count\n\nid,Animal name,Reserve,Pen\n7,Jill,N,\"1,1\"\n8,Jack,,\"(1, 2)\"",
        "reserve,animal,pen,date\nN,Jill,A1,2025-01-02\nN,Jack,B1,2026-03-04",
        "[{\"reserve\":\"N\",\"animal\":\"Jill\",\"pen\":\"A1\",\"pinned\":false},"
            + "{\"pen\":\"B1\",\"animal\":\"Jack\",\"reserve\":\"N\"}]"
      })
  void aListIsReadHoweverItNamesItsPens(String list) throws IOException {
    assertThat(check(list, "--grid-size", "2x2").out())
        .hasLineCount(1)
        .contains(" N  repairable: 1 move: Jill: from row 1, column 1 to row 2, column 1");
  }

  @Test
  void theRowsOfAReserveMayBeAnywhereAndItReachesToItsFurthestPen() throws IOException {
    String list = "reserve,animal,pen,site\nN,Al,A1,hill\nS,Bo,A1,\nN,Cy,C2,\nS,Di,B2,dale\n";

    Reports run =
        Reports.of(
            folder,
            "a.csv",
            list,
            "--set",
            "per_row=1",
            "--set",
            "per_column=0-1",
            "--keep",
            "site");

    assertThat(Invocation.csv(run.folder().resolve("pen-layout.csv")))
        .extracting(
            row ->
                String.join(
                    " ", row.get("id"), row.get("line"), row.get("repaired"), row.get("site")))
        .containsExactly("N 2 100/001 hill", "S 3 10/01 dale");
  }

  @Test
  void aPinnedAnimalStays() throws IOException {
    String list = "animal,row,column,pinned\nJill,1,1,yes\nJack,1,2,no\n";

    assertThat(check(list, "--grid-size", "2x2").out())
        .contains("list  repairable: 1 move: " + JACK_MOVES);
  }

  @Test
  void anAnimalGoesBackToItsOwnPenAndTheChangeIsReported() throws IOException {
    String list = "animal,pen,was in,per_row,per_column\nJill,A1,,1,1\nJack,B1,B2,,\n";

    CSVRecord verdict =
        Invocation.csv(Reports.of(folder, "a.csv", list).folder().resolve("pen-layout.csv")).get(0);

    assertThat(verdict.get("plan")).isEqualTo("(1,2)->(2,2)");
    assertThat(verdict.get("named_plan")).isEqualTo(JACK_MOVES + " (B1 → B2)");
    assertThat(verdict.get("changes")).isEqualTo("Jack went from B2 to B1");
  }

  @Test
  void aListOfSeveralRoundsGivesALayoutForEach() throws IOException {
    String list = "day,reserve,animal,pen\nMon,N,Al,A1\nMon,N,Bo,B2\nTue,N,Al,A1\nTue,N,Bo,B1\n";

    assertThat(check(list, "--grid-size", "2x2").out())
        .contains("N Mon  correct", "N Tue  repairable");
  }

  @Test
  void aListMayCloseAPen() throws IOException {
    assertThat(check("animal,pen\nJill,A1\nJack,B1\nclosed,A2\nempty,B2\n").out())
        .contains(JACK_MOVES);
  }

  @Test
  void namesStayWholeWhateverTheyHold() throws IOException {
    String list = "animal,pen,pinned\nJill,A1,x\n\"[\"\"J\\; a,ck\"\"]\",B1,\nempty,B2,\n";

    assertThat(check(list).out()).contains("1 move: [\"J\\; a,ck\"]: from row 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          N,Jack,A1,,  | Jill (line 2) and Jack (line 4) are both in pen A1
          N,Jack,,,    | Jack has no pen
          N,,B2,,      | this row has a pen but no animal
          N,Jack,3C,,  | "3C", given for Jack, is not a pen
          N,Jack,A0,,  | "A0", given for Jack, is not a pen
          N,Jack,C1,,  | "C1", given for Jack, is outside a reserve of 2x2
          N,Jack,B2,?!, | pinned is "?!" for Jack
          N,Jack,B2,,2 | per_row is "2" here, but "1" in another row
          """)
  void aFaultyRowRejectsItsReserveAndNoOther(String row, String reason) throws IOException {
    String list =
        "reserve,animal,pen,pinned,per_row\nN,Jill,A1,,1\nS,Al,A1,,\n" + row + "\nS,Bo,B2,,\n";

    Invocation run = check(list, "--grid-size", "2x2");

    assertThat(run.err()).contains("list.csv:4:", reason);
    assertThat(run.out()).hasLineCount(1).contains("S  correct");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aGapInAFullColumnOfReservesIsNotGuessed() throws IOException {
    Invocation run = check("reserve,animal,pen\nN,Al,A1\nN,Bo,B2\n,Cy,A2\n");

    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("list.csv:4:", "this row names no reserve");
  }

  @Test
  void noPlanIsMadeWithoutAnAnimalWhoseRowIsDamaged() throws IOException {
    Invocation run = check("reserve,animal,pen\nN,Al,A1\nN,Bo,Jr,B2\nN,Cy,B2\n");

    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("this reserve may lack animals");
  }

  @Test
  void aListPastItsLimitIsRefusedWhole() throws IOException {
    Invocation run =
        check(
            "reserve,animal,pen\n"
                + IntStream.range(0, 120_001)
                    .mapToObj(n -> n + ",Al,A1\n")
                    .collect(Collectors.joining()));

    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("more than 1,000,000 rows, 120,000 layouts");
  }

  @Test
  void twoAnimalsWithOneNameGetAWarning() throws IOException {
    assertThat(check("animal,pen\nAl,A1\nAl,B2\n").out())
        .contains("correct", "[more than one animal is called Al]");
  }

  @Test
  void aTableOfLayoutsThatMentionsAnimalsIsNoList() throws IOException {
    assertThat(check("id,animal,row,column,pens\na,wallaby,7,8,10/01\n").out())
        .contains("a  correct");
  }

  @Test
  void aJobMayNameTheColumns() throws IOException {
    String list = "Paddock,Roo,Box,Vet says stay\nN,Jill,A1,yes\nN,Jack,B1,\nN,empty,B2,\n";
    Invocation.write(folder.resolve("list.csv"), list);
    Path job =
        Invocation.write(
            folder.resolve("job.json"),
            """
            {"inputs": ["list.csv"], "output": "out", "options": {"per_row": 1, "per_column": 1},
             "columns": {"reserve": "Paddock", "animal": "Roo", "pen": "Box", "pinned": "Vet says stay"}}
            """);

    assertThat(Invocation.run("run", job).status()).isZero();

    assertThat(Invocation.csv(folder.resolve("out/latest/pen-layout.csv")).get(0).get("named_plan"))
        .startsWith(JACK_MOVES);
  }

  private Invocation check(String list, String... flags) throws IOException {
    Path file =
        Invocation.write(folder.resolve(list.startsWith("[") ? "list.json" : "list.csv"), list);
    Object[] command = {"check", file, "--set", "per_row=1", "--set", "per_column=1"};
    return Invocation.run(ArrayUtils.addAll(command, (Object[]) flags));
  }
}
