package dev.docket.pens.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundsTest {
  private static final String HEADER = "reserve,animal,pen,size,per_row,per_column\n";
  private static final String IN_PLACE = HEADER + "N,Al,A1,2x2,1,1\nN,Bo,B2,,,\n";
  private static final String BO_JUMPED = HEADER + "N,Al,A1,,,\nN,Bo,B1,,,\n";
  private static final String DATED = "date," + HEADER;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "z 2027-02-28.csv, a 2027-03-01.csv",
    "28.02.2027.csv, 01.03.2027.csv",
    "02_28_2027.csv, 03_01_2027.csv",
    "z20270228.csv, a20270301.csv",
    "28 Feb 2027.csv, 1 March 2027.csv",
    "2027-02-28/list.csv, 2027-03-01/list.csv"
  })
  void aRoundTakesItsSizeQuotasAndEarlierPensFromTheDayBefore(String older, String newer)
      throws IOException {
    assertThat(rows("round_day,verdict,superseded,plan,changes", older, IN_PLACE, newer, BO_JUMPED))
        .containsExactlyInAnyOrder(
            "2027-02-28|correct|true||",
            "2027-03-01|repairable||(1,2)->(2,2)|Bo went from B2 to B1");
  }

  @Test
  void aColumnsDayOutranksTheFilesAndTheOrderOfTheRows() throws IOException {
    String list =
        DATED
            + "2027-03-03,N,Al,A1,,,\n,N,Bo,B2,,,\n"
            + "2027-03-01,N,Al,A1,2x2,1,1\n,N,Bo,B2,,,\n"
            + "2027-03-02,N,Al,A1,3x3,0-1,0-1\n,N,Bo,B2,,,\n";

    assertThat(rows("id,repaired,superseded", "2020-01-01.csv", list))
        .containsExactly(
            "N 2027-03-03|100/010/000|",
            "N 2027-03-01|10/01|true",
            "N 2027-03-02|100/010/000|true");
  }

  @Test
  void roundsWhoseOrderIsInDoubtAreBothCurrent() throws IOException {
    assertThat(rows("superseded,changes,warnings", "fri.csv", IN_PLACE, "mon.csv", BO_JUMPED))
        .containsExactly("||newest-in-doubt", "||newest-in-doubt");
  }

  @Test
  void aDayThatCanBeReadTwoWaysIsNotGuessed() throws IOException {
    assertThat(rows("id", "01-03-2027.csv", IN_PLACE, "02-03-2027.csv", BO_JUMPED)).isEmpty();
    assertThat(read("rejected", "code")).containsExactly("ambiguous-day", "ambiguous-day");
  }

  @Test
  void aRejectedRoundStillSupersedesAndStillGivesItsQuotas() throws IOException {
    String clash = HEADER + "N,Al,A1,,0-2,0-2\nN,Bo,A1,,,\n";

    assertThat(rows("superseded", "2027-03-01.csv", IN_PLACE, "2027-03-02.csv", clash))
        .containsExactly("true");
    assertThat(rows("verdict,changes", "2027-03-03.csv", BO_JUMPED))
        .containsExactly("correct|", "correct|Bo went from B2 to B1");
  }

  @Test
  void datedSheetsAreRoundsOnlyOfTheirOwnFolder() throws IOException {
    String first = ",Mon,Tue,quota\nAnn,x,,1\nBob,,x,1\nquota,1,1,\n";
    String second = ",Mon,Tue\nAnn,x,x\nBob,,\n";

    assertThat(
            rows(
                "superseded,verdict,changed",
                "a/roster 2027-03-01.csv",
                first,
                "a/roster 2027-03-02.csv",
                second,
                "b/roster 2027-02-01.csv",
                first))
        .containsExactly("true|correct|", "|repairable|2", "|correct|");
  }

  @ParameterizedTest
  @CsvSource({"3x3, sizes-differ", "4, not-a-size", "2001x2, not-a-size"})
  void aSizeInDoubtRejectsItsReserve(String size, String code) throws IOException {
    assertThat(rows("id", "a.csv", IN_PLACE + "N,empty,A2," + size + ",,\n")).isEmpty();
    assertThat(read("rejected", "code")).containsExactly(code);
  }

  @Test
  void aRunPastTheLimitStopsAndSaysWhy() throws IOException {
    String vast = "reserve,animal,row,column\n" + "abcdef".replaceAll("[a-f]", "$0,Al,2000,2000\n");

    Invocation run = Invocation.run("check", Invocation.write(folder.resolve("a.csv"), vast));

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("more than 20,000,000 pens");
  }

  /** Adds files, each a name and a text, and returns some columns of every verdict. */
  private List<String> rows(String columns, String... files) throws IOException {
    for (int i = 0; i < files.length; i += 2) {
      Invocation.write(folder.resolve("in/" + files[i]), files[i + 1]);
    }
    Invocation.run(
        "check", folder.resolve("in"), "--output", folder.resolve("out"), "--reports", "csv");
    return read("pen-layout", columns);
  }

  private List<String> read(String table, String columns) throws IOException {
    Path file = folder.resolve("out/latest/" + table + ".csv");
    List<CSVRecord> rows = Files.exists(file) ? Invocation.csv(file) : List.of();
    return rows.stream()
        .map(row -> String.join("|", Arrays.stream(columns.split(",")).map(row::get).toList()))
        .toList();
  }
}
