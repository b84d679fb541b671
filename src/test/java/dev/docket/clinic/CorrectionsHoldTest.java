package dev.docket.clinic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A value ranks by when it arrived for her, and repeating it changes nothing. */
class CorrectionsHoldTest {
  private static final String SHEET = "id,pre_weight_kg";
  private static final String WORKSHEET = "id,worksheet_date,pre_weight_kg,height_m,lmp";

  private Clinic clinic;
  private LocalDate today = LocalDate.of(2026, 9, 18);

  @BeforeEach
  void open(@TempDir Path dir) {
    clinic = new Clinic(dir);
    export("150", "2026-09-18;62");
    clinic.receive("sheet.csv", SHEET, "A,57");
  }

  @Test
  void anotherWomanInTheSheetDoesNotBringAnOldValueBack() throws IOException {
    assertThat(gain()).isEqualTo("5.00");
    type("w1.csv", "67,,");
    assertThat(gain()).isEqualTo("-5.00");
    clinic.receive("sheet.csv", SHEET, "A,57", "B,60");
    assertThat(gain()).isEqualTo("-5.00");
    assertThat(clinic.list()).contains("A act");
  }

  @Test
  void onlyANewerWorksheetRestoresAnOldValue() throws IOException {
    type("w1.csv", "58,,");
    assertThat(gain()).isEqualTo("4.00");
    type("w2.csv", "67,,");
    assertThat(gain()).isEqualTo("-5.00");
    Files.writeString(inbox("w1.csv"), Files.readString(inbox("w1.csv")) + "\n");
    assertThat(gain()).isEqualTo("-5.00");
    type("w3.csv", "58,,");
    assertThat(gain()).isEqualTo("4.00");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aValueThatIsChangedBackIsNewThoughACopyLiesBesideIt(boolean onlyNew) throws IOException {
    clinic.set("\"onlyNew\": " + onlyNew);
    gain();
    Files.copy(inbox("sheet.csv"), inbox("z-copy.csv"));
    gain();
    clinic.receive("sheet.csv", SHEET, "A,60");
    assertThat(gain()).isEqualTo("2.00");
    type("w1.csv", "67,,");
    assertThat(gain()).isEqualTo("-5.00");
    clinic.receive("sheet.csv", SHEET, "A,57");
    assertThat(gain()).isEqualTo("5.00");
  }

  @Test
  void aNursesHeightHoldsUntilTheExportsChanges() throws IOException {
    gain();
    type("w1.csv", ",1.65,");
    gain();
    export("150", "2026-09-20;62");
    gain();
    assertThat(clinic.verdicts("bmi", "warnings")).singleElement().asString().matches("20\\.9\\d?");
    assertThat(record()).contains("1.65 m").doesNotContain("1.50 m");
    export("160", "2026-09-20;62");
    gain();
    assertThat(record()).contains("1.60 m").doesNotContain("1.65 m");
    export("150", "2026-09-20;62");
    gain();
    assertThat(record()).contains("1.50 m").doesNotContain("1.60 m");
  }

  @ParameterizedTest
  @ValueSource(ints = {18, 10, 30})
  void aNursesLastPeriodHoldsHoweverFarItIsFromTheExports(int weeks) throws IOException {
    gain();
    type("w1.csv", ",," + LocalDate.of(2026, 9, 20).minusWeeks(weeks));
    gain();
    export("150", "2026-09-20;62");
    gain();
    assertThat(clinic.verdicts("weeks", "gain_kg")).containsExactly(weeks + " 5.00");
  }

  @Test
  void herRecordShowsEachValueThatAVerdictUsed() throws IOException {
    clinic.receive(
        "v.csv", Clinic.WEIGHTS + ",pre_weight_kg", "A,2026-08-01,60,58", "A,2026-09-01,61,59");
    gain();
    assertThat(record())
        .containsPattern("58.0 kg +for the weighings of")
        .containsPattern("59.0 kg +for the weighings of");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void resavingRenamingOrRepeatingAFileChangesNoList(int seed) throws IOException {
    Random random = new Random(seed);
    clinic.set("\"onlyNew\": " + (seed % 2 == 0));
    List<String> versions = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      int kg = 55 + 4 * random.nextInt(4);
      String lmp = "2026-05-0" + (1 + random.nextInt(3));
      switch (random.nextInt(4)) {
        case 0 ->
            clinic.receive(
                "sheet.csv", SHEET + ",fetuses", "A," + kg + "," + (1 + random.nextInt(2)));
        case 1 -> type("w" + i + ".csv", kg + ",1.6" + random.nextInt(3) + "," + lmp);
        case 2 -> export("15" + random.nextInt(3), "2026-09-18;" + kg);
        default ->
            clinic.receive("v" + random.nextInt(2) + ".csv", Clinic.WEIGHTS, "A,2026-09-18," + kg);
      }
      today = today.plusDays(1);
      List<String> expected = herLine();
      List<String> names = Invocation.names(inbox("")).stream().sorted().toList();
      Path file = inbox(names.get(random.nextInt(names.size())));
      String text = Files.readString(file);
      versions.add(text);
      String hers = text.strip().substring(text.strip().lastIndexOf('\n') + 1);
      switch (random.nextInt(5)) {
        case 0 -> Files.writeString(file, text + "\n");
        case 1 ->
            Files.writeString(
                file, text + "B" + i + hers.substring(1).replaceFirst("^\\d+", "") + "\n");
        case 2 -> Files.move(file, inbox("renamed" + i + ".csv"));
        case 3 -> Files.writeString(inbox("copy" + i + ".csv"), text + "\n");
        default -> clinic.receive("old" + i + ".csv", versions.get(random.nextInt(i + 1)));
      }
      assertThat(herLine()).as("step %d, %s", i, file.getFileName()).isEqualTo(expected);
    }
  }

  /** Returns her place on the list, and her record without the files that it names. */
  private List<String> herLine() throws IOException {
    List<String> lines = new ArrayList<>(clinic.listOn(today.toString()));
    lines.removeIf(line -> !line.startsWith("A "));
    record()
        .lines()
        .filter(line -> line.startsWith("    "))
        .map(line -> line.replaceAll("\\(\\S+csv.*", ""))
        .forEach(lines::add);
    assertThat(lines).isNotEmpty();
    return lines;
  }

  private void export(String height, String weighing) {
    clinic.export(
        "North", today.toString(), Clinic.EXPORT, "A;2026-05-01;" + height + ";" + weighing);
  }

  private void type(String file, String cells) {
    clinic.receive(file, WORKSHEET, "A," + today + "," + cells);
  }

  /** Runs the next night, and returns her gain. */
  private String gain() throws IOException {
    today = today.plusDays(1);
    clinic.listOn(today.toString());
    return record()
        .replaceFirst("(?s).*Weight before\\D+(\\d+).*", "$1")
        .transform(kg -> 62 - Integer.parseInt(kg) + ".00");
  }

  private String record() {
    return Invocation.run(
            "patient", clinic.job(), "A", "--as-of", today.toString(), "--language", "en")
        .out();
  }

  private Path inbox(String name) {
    return clinic.folder().resolve("in").resolve(name);
  }
}
