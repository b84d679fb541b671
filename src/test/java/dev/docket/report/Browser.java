package dev.docket.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.support.ui.Select;

/**
 * Headless Chromium, for one test class. A test fails if its pages wrote to the console or asked
 * for anything but themselves. With no browser installed the tests are skipped, unless {@code
 * -Ddocket.requireBrowser=true}.
 */
public final class Browser implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {
  /** Selenium warns when it has no DevTools bindings for this Chromium. The tests use none. */
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  private final Set<String> opened = new HashSet<>();
  private ChromeDriver driver;

  @Override
  public void beforeEach(ExtensionContext test) {
    if (driver == null) {
      driver = start(test.getRequiredTestClass().getSimpleName() + ": " + test.getDisplayName());
    }
    resize(1280);
    scripts(true);
    media("screen");
  }

  @Override
  public void afterEach(ExtensionContext test) throws IOException {
    if (driver != null) {
      assertThat(complaints()).as("console messages and requests").isEmpty();
    }
  }

  @Override
  public void afterAll(ExtensionContext tests) {
    if (driver != null) {
      driver.quit();
      driver = null;
    }
  }

  public void open(Path page) {
    String address = page.toUri().toString();
    opened.add(address);
    driver.get(address);
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** Returns the matching elements that a reader can see. */
  @SuppressWarnings("unchecked") // The driver turns an array of elements into such a list.
  public List<WebElement> visible(String selector) {
    return (List<WebElement>)
        script(
            "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())",
            selector);
  }

  public List<String> texts(String selector) {
    return visible(selector).stream().map(WebElement::getText).toList();
  }

  public void choose(String selector, String option) {
    new Select(find(selector)).selectByVisibleText(option);
  }

  public Object script(String source, Object... arguments) {
    return driver.executeScript(source, arguments);
  }

  /** Returns how many pixels wider than the window the page is. */
  public long overflow() {
    return (Long)
        script(
            "return document.documentElement.scrollWidth - document.documentElement.clientWidth");
  }

  public void resize(int width) {
    resize(width, 900);
  }

  public void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Tells whether the first visible match lies wholly inside the window, with no scrolling. */
  public boolean onScreen(String selector) {
    return (Boolean)
        script(
            "const box = arguments[0].getBoundingClientRect();"
                + "return box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth",
            visible(selector).get(0));
  }

  /** Opens another page, and comes back as the Back button does. */
  public void leaveAndComeBack() {
    driver.get("about:blank");
    driver.navigate().back();
  }

  /**
   * Prints as Ctrl+P does, on A4, and returns the text of each sheet with its spaces evened out.
   */
  public List<String> printedPages() throws IOException {
    media("");
    Map<String, Object> pdf =
        driver.executeCdpCommand(
            "Page.printToPDF", Map.of("paperWidth", 8.27, "paperHeight", 11.69));
    List<String> pages = new ArrayList<>();
    try (PDDocument document =
        Loader.loadPDF(Base64.getDecoder().decode((String) pdf.get("data")))) {
      PDFTextStripper reader = new PDFTextStripper();
      for (int page = 1; page <= document.getNumberOfPages(); page++) {
        reader.setStartPage(page);
        reader.setEndPage(page);
        pages.add(StringUtils.normalizeSpace(reader.getText(document)));
      }
    }
    return pages;
  }

  /** Lets the pages opened next run their scripts, or not. */
  public void scripts(boolean on) {
    driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !on));
  }

  /** Applies the styles for {@code screen} or for {@code print}. */
  public void media(String medium) {
    driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", medium));
  }

  /** Returns what the pages have logged and requested since the last call. */
  List<String> complaints() throws IOException {
    List<String> all = new ArrayList<>();
    for (LogEntry entry : driver.manage().logs().get(LogType.BROWSER)) {
      all.add("console: " + entry.getMessage());
    }
    ObjectMapper json = new ObjectMapper();
    for (LogEntry entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
      JsonNode event = json.readTree(entry.getMessage()).path("message");
      String url = event.at("/params/request/url").asText();
      if (event.path("method").asText().equals("Network.requestWillBeSent")
          && opened.contains(event.at("/params/documentURL").asText())
          && !opened.contains(url)
          && !url.startsWith("data:")) {
        all.add("request: " + url);
      }
    }
    return all;
  }

  private static ChromeDriver start(String test) {
    Optional<File> chromium = program("chromium", "chromium-browser", "google-chrome");
    Optional<File> chromedriver = program("chromedriver");
    if (chromium.isEmpty() || chromedriver.isEmpty()) {
      String why =
          "needs chromium and chromedriver on the PATH (Debian: chromium, chromium-driver)";
      if (Boolean.getBoolean("docket.requireBrowser")) {
        throw new AssertionError(test + " " + why);
      }
      System.err.println("Skipped " + test + ", which " + why);
      return abort(why);
    }
    SELENIUM.setLevel(Level.SEVERE);
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.ALL);
    logs.enable(LogType.PERFORMANCE, Level.ALL);
    ChromeOptions options = new ChromeOptions().setBinary(chromium.get());
    options.setCapability("goog:loggingPrefs", logs);
    options.addArguments(
        "--headless",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-dev-shm-usage",
        "--host-resolver-rules=MAP * ~NOTFOUND");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium refuses to start as root otherwise.
    }
    // Naming both programs keeps Selenium from downloading its own.
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.get()).build(),
        options);
  }

  private static Optional<File> program(String... names) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv().getOrDefault("PATH", ""))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst();
  }
}
