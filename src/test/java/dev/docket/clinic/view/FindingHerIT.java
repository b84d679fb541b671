package dev.docket.clinic.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.report.Browser;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** A nurse finds the right woman: by a search, on the first screen, and on paper. */
class FindingHerIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final String UNITS = "#follow-up select";
  private static final String PATIENTS = ".patient h4";

  /** Invented women. The first two are losing weight, and the third is overdue. */
  private static final String EXPORT =
      """
      id,name,phone,unit,height_m,pre_weight_kg,lmp,visit_date,weight_kg
      a,Eduarda Campos,11 97000-0001 11 97000-0002,North,1.60,60,2026-08-20,2026-09-30,56.5
      b,Rita Maria Lopes,+55 21 97000-0003,South,1.60,60,2026-08-20,2026-09-30,56.5
      c,Rita Lopes,,North,1.60,60,2026-03-01,2026-08-01,65.5
      """;

  @TempDir Path folder;

  private void open(String export, String asOf, String language) throws IOException {
    BROWSER.open(
        Reports.of(
                folder,
                "export.csv",
                export,
                "--history",
                folder.resolve("clinic.db"),
                "--as-of=" + asOf,
                "--keep=name,phone",
                "--group-by=unit",
                "--language=" + language)
            .html());
  }

  private static List<String> found(String query) {
    BROWSER.find("#follow-up input").sendKeys(Keys.chord(Keys.CONTROL, "a"), query);
    return BROWSER.texts(PATIENTS);
  }

  @Test
  void anotherWomanIsOnlyAPartialMatchEvenWhenNothingIsBetter() throws IOException {
    open(EXPORT, "2026-10-01", "pt-BR");

    assertThat(found("rita lopes")).containsExactly("Rita Maria Lopes", "Rita Lopes");
    assertThat(found("rita south")).containsExactly("Rita Maria Lopes");
    assertThat(found("rita dias")).isEmpty();
    assertThat(found("arda campos")).isEmpty();
    assertThat(found("Ana Campos")).isEmpty();
    assertThat(BROWSER.visible(".nobody")).hasSize(1);

    BROWSER.find("#follow-up .looser").click();
    assertThat(BROWSER.texts(PATIENTS)).containsExactly("Eduarda Campos");
  }

  @Test
  void eachPhoneCallsAndIsFoundWithOrWithoutItsCodes() throws IOException {
    open(EXPORT, "2026-10-01", "en");

    assertThat(found("21970000003")).containsExactly("Rita Maria Lopes");
    assertThat(found("+55 21 97000-0001")).isEmpty();
    assertThat(found("+55 11 97000-0001")).containsExactly("Eduarda Campos");
    assertThat(found("5511970000002")).containsExactly("Eduarda Campos");
    assertThat(BROWSER.visible(".patient .phone").stream().map(a -> a.getDomAttribute("href")))
        .containsExactly("tel:11970000001", "tel:11970000002");
  }

  @Test
  void aSearchSaysThatSheIsInAnotherUnit() throws IOException {
    open(EXPORT, "2026-10-01", "en");
    BROWSER.choose(UNITS, "South");
    BROWSER.choose(".cases [data-by=group]", "South");
    BROWSER.find(".cases input").sendKeys("eduarda");

    assertThat(found("eduarda")).isEmpty();
    assertThat(BROWSER.texts(".elsewhere, .nobody"))
        .containsExactly("Found in another unit: North.", "The filter hides a match under: North.");
  }

  @Test
  void paperGetsTheChosenUnitWhateverWasDoneToTheCases() throws IOException {
    open(EXPORT, "2026-10-01", "en");
    BROWSER.find(".cases input").sendKeys("rita");
    BROWSER.choose(UNITS, "North");
    assertThat(String.join(" ", BROWSER.printedPages()))
        .contains("Eduarda")
        .doesNotContain("South");

    BROWSER.find(".cases input").sendKeys(" lopes");
    assertThat(String.join(" ", BROWSER.printedPages()))
        .contains("Eduarda")
        .doesNotContain("South");
  }

  @Test
  void aWomanToActOnIsOnTheFirstScreenThoughOthersAreNew() throws IOException {
    BROWSER.resize(360, 640);
    open(EXPORT, "2026-10-01", "en");
    StringBuilder later = new StringBuilder(EXPORT);
    for (int i = 0; i < 8; i++) {
      later.append("p" + i + ",Olga,,North,1.60,60,2026-03-01,2026-08-01,65.5\n");
    }
    open(later.toString(), "2026-10-09", "en");

    BROWSER.choose(UNITS, "North");
    BROWSER.script("scrollTo(0, 0)");

    assertThat(BROWSER.texts(PATIENTS)).startsWith("Eduarda Campos", "Olga");
    assertThat(BROWSER.onScreen(".patient .why")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "pt-BR"})
  void aPhoneShowsTheAlarmOfAStaleExportAndTheFirstReason(String language) throws IOException {
    BROWSER.resize(360, 640);
    BROWSER.open(
        Reports.run(
                folder,
                "run",
                "jobs/clinic-nightly.json",
                "--history",
                folder.resolve("clinic.db"),
                "--as-of=2026-10-20",
                "--language",
                language)
            .html());

    assertThat(List.of("main > .banner", PATIENTS, ".patient .why")).allMatch(BROWSER::onScreen);
    assertThat(BROWSER.overflow()).isZero();
  }
}
