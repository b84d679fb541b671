package dev.docket.weightgain.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.report.Browser;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The follow-up list, used in a browser as a nurse would use it. */
class CallListIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final String PATIENTS = ".patient h4";

  /** A headless browser has no print dialog, so this stands for one that stays open. */
  private static final String OPEN_DIALOG =
      "window.print = () => dispatchEvent(new Event('beforeprint'))";

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    BROWSER.open(Clinic.night(folder, Clinic.NIGHT).html());
    BROWSER.script(OPEN_DIALOG);
  }

  @Test
  void filtersByUnitAndRecounts() {
    BROWSER.choose("#follow-up select", "North");

    assertThat(BROWSER.texts(PATIENTS)).containsExactly("fast", "late");
    assertThat(BROWSER.texts(".priority .count")).containsExactly("1", "1");
    assertThat(BROWSER.texts("#follow-up h2")).containsExactly("Follow-up list · North");
  }

  @Test
  void aSearchFindsAPatientWhoIsFoldedAway() {
    assertThat(BROWSER.texts(PATIENTS)).doesNotContain("above");

    BROWSER.find("#follow-up input").sendKeys("bia");

    assertThat(BROWSER.texts(PATIENTS)).containsExactly("above");
  }

  @Test
  void printsOneUnitsListAndNothingOfOtherPatients() {
    BROWSER.choose("#follow-up select", "North");
    BROWSER.find("[data-print=list]").click();
    BROWSER.media("print");

    assertThat(BROWSER.find("body").getText())
        .contains("Elza", "Conceição")
        .doesNotContain("Dalva", "South", "Summary");
  }

  @Test
  void printsAPageForEachUnitAndThenPutsTheListBack() {
    BROWSER.find("[data-print=units]").click();
    BROWSER.media("print");

    assertThat(BROWSER.texts("h2, " + PATIENTS))
        .containsExactly(
            "Follow-up list · (blank)",
            "blank",
            "Follow-up list · North",
            "fast",
            "late",
            "Follow-up list · South",
            "lost",
            "due",
            "above");
    assertThat(BROWSER.texts(".as-of")).hasSize(3).containsOnly("As of 2026-10-01.");
    assertThat(BROWSER.find(".sheet + .sheet").getCssValue("break-before")).isEqualTo("page");

    BROWSER.script("dispatchEvent(new Event('afterprint'))");
    assertThat(BROWSER.visible(".sheet")).isEmpty();
    assertThat(BROWSER.texts(PATIENTS)).hasSize(5);
  }

  @Test
  void everyUnitsPageCarriesTheAlarmOfAStalledExport(@TempDir Path folder) throws IOException {
    String stalled = Clinic.NIGHT.replace("2026-09-30", "2026-09-20");
    BROWSER.open(Clinic.night(folder, stalled, "--stale-after=2").html());
    BROWSER.script(OPEN_DIALOG);

    BROWSER.find("[data-print=units]").click();
    BROWSER.media("print");

    assertThat(BROWSER.texts(".banner")).hasSize(3).allMatch(text -> text.contains("No new visit"));
  }

  @Test
  void fitsAPhone() {
    BROWSER.resize(360);

    assertThat(BROWSER.overflow()).isZero();
  }
}
