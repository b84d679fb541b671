package dev.docket.clinic.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.report.Browser;
import dev.docket.report.Reports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.support.ui.Select;

/** The follow-up list, used in a browser as a nurse would use it. */
class FollowUpSectionIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final String UNITS = "#follow-up select";
  private static final String PATIENTS = ".patient h4";

  /** A headless browser has no print dialog, so this stands for one that stays open. */
  private static final String OPEN_DIALOG =
      "window.print = () => dispatchEvent(new Event('beforeprint'))";

  @TempDir Path folder;

  private static void open(Reports run) {
    BROWSER.open(run.html());
    BROWSER.script(OPEN_DIALOG);
  }

  private void open() throws IOException {
    open(SampleNight.run(folder, SampleNight.EXPORT));
  }

  @Test
  void filtersByUnitAndRecounts() throws IOException {
    open();

    BROWSER.choose(UNITS, "North");

    assertThat(BROWSER.texts(PATIENTS)).containsExactly("Elza", "Conceição");
    assertThat(BROWSER.texts(".part > h3")).containsExactly("Others who are new or worse 1");
    assertThat(BROWSER.texts(".priority .count")).containsExactly("1", "1");
    assertThat(BROWSER.texts("#follow-up .unit")).containsExactly("· North");
  }

  @Test
  void aSearchFindsAPatientWhoIsFoldedAway() throws IOException {
    open();
    assertThat(BROWSER.texts(PATIENTS)).doesNotContain("Bia");

    BROWSER.find("#follow-up input").sendKeys("bia");

    assertThat(BROWSER.texts(PATIENTS)).containsExactly("Bia");
  }

  @Test
  void theTableOfCasesFiltersByUnitToo() throws IOException {
    open();

    BROWSER.choose(".cases [data-by=group]", "South");

    assertThat(BROWSER.texts(".cases td.who")).containsExactlyInAnyOrder("Bia", "Dalva", "Flor");
  }

  @Test
  void theBrowsersOwnPrintGivesTheChosenUnitAloneEvenAfterGoingBack() throws IOException {
    open();
    BROWSER.choose(UNITS, "North");

    BROWSER.leaveAndComeBack();

    assertThat(BROWSER.texts(PATIENTS)).containsExactly("Elza", "Conceição");
    assertThat(String.join(" ", BROWSER.printedPages()))
        .contains("Elza", "Conceição")
        .doesNotContain("Dalva", "Bia", "South", "Summary");
  }

  @Test
  void everySheetOfALongListHasTheUnitTheDateAndTheSearch() throws IOException {
    open(SampleNight.run(folder, SampleNight.EXPORT + manyInNorth()));
    BROWSER.choose(UNITS, "North");
    BROWSER.find("#follow-up input").sendKeys("olga");

    assertThat(BROWSER.printedPages())
        .hasSizeGreaterThan(1)
        .allMatch(
            page ->
                page.contains(
                    "Follow-up list · 2026-10-01 · Narrowed to: North · search for “olga”"));
  }

  @Test
  void printsSheetsForEachUnitAndThenPutsTheListBack() throws IOException {
    open(SampleNight.run(folder, SampleNight.EXPORT + manyInNorth()));

    BROWSER.find("[data-print=units]").click();
    List<String> pages = BROWSER.printedPages();

    assertThat(pages.get(0)).contains("2026-10-01 · (blank)", "Gal").doesNotContain("Elza");
    assertThat(pages.subList(1, pages.size() - 1))
        .hasSizeGreaterThan(1)
        .allMatch(page -> page.contains("2026-10-01 · North") && !page.contains("Dalva"));
    assertThat(pages.get(pages.size() - 1))
        .contains("2026-10-01 · South", "Dalva", "Flor", "Bia")
        .doesNotContain("Olga");
    assertThat(BROWSER.script("return document.querySelector('.sheet')")).isNull();
  }

  @Test
  void onPaperThoseWhoCanWaitTakeTwoLinesEvenWhenThePageHadNoRoomForTheirRecords()
      throws IOException {
    StringBuilder export = new StringBuilder(SampleNight.EXPORT);
    for (int i = 0; i < 2400; i++) {
      export.append("p" + i + ",Olga," + (i % 120) + ",1.60,60,2026-05-13,2026-09-30,70.0\n");
    }
    open(SampleNight.run(folder, export.toString()));
    BROWSER.choose(UNITS, "7");

    assertThat(
            BROWSER.script(
                "return document.querySelector('.patient:not([hidden], :has(.record))')"))
        .isNotNull();
    assertThat(BROWSER.printedPages()).hasSize(1);
  }

  @Test
  void everyUnitsSheetCarriesTheAlarmOfAStalledExport() throws IOException {
    open(
        SampleNight.run(
            folder, SampleNight.EXPORT.replace("2026-09-30", "2026-09-20"), "--stale-after=2"));

    BROWSER.find("[data-print=units]").click();

    assertThat(BROWSER.printedPages()).hasSize(3).allMatch(page -> page.contains("No new visit"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "pt-BR"})
  void onAPhoneTheFirstScreenHasHerNameHerReasonAndHerPhone(String language) throws IOException {
    BROWSER.resize(360, 640);
    open(
        Reports.run(
            folder,
            "run",
            "jobs/clinic-nightly.json",
            "--history",
            folder.resolve("clinic.db"),
            "--language",
            language));

    new Select(BROWSER.find(UNITS)).selectByIndex(1);
    BROWSER.script("scrollTo(0, 0)");

    assertThat(BROWSER.texts(PATIENTS).get(0)).as("a name, not a CPF").matches("\\D+");
    assertThat(List.of(PATIENTS, ".patient .why", ".patient a[href^='tel:']"))
        .allMatch(BROWSER::onScreen);

    BROWSER.visible(".record summary").get(0).click();
    assertThat(BROWSER.texts(".record td")).anyMatch(text -> text.endsWith(" kg"));
    assertThat(BROWSER.overflow()).isZero();
  }

  private static String manyInNorth() {
    return IntStream.range(0, 25)
        .mapToObj(i -> "p" + i + ",Olga,North,1.60,60,2026-08-20,2026-09-30,56.5\n")
        .collect(Collectors.joining());
  }
}
