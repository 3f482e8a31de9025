package org.faanbook.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/**
 * A real Chromium, the size of a small phone, on a club's own wifi: plain HTTP, and not localhost.
 */
public final class Browser implements AutoCloseable {
  public static final int WIDTH = 360;
  public static final int HEIGHT = 560;
  public static final String ORIGIN = "http://club.test";
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  public final ChromeDriver driver;

  public final Wifi wifi;

  public Browser() {
    this("en", WIDTH, HEIGHT);
  }

  public Browser(String language, int width, int height) {
    this(language, width, height, Api.anyone().port());
  }

  public Browser(String language, int width, int height, int servicePort) {
    Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<File> chromedriver = onPath("chromedriver");
    Needs.that(chromium.isPresent() && chromedriver.isPresent(), "Chromium with chromedriver");
    wifi = new Wifi(servicePort);
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.get())
            .addArguments(
                "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
            .addArguments(
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-dev-shm-usage");
    options.addArguments(
        "--host-resolver-rules=MAP club.test 127.0.0.1:" + wifi.port(),
        "--no-proxy-server",
        "--accept-lang=" + language);
    // Chromium would otherwise render its own address bar's pages, which is a third of its start.
    options.addArguments(
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
            + "PreloadTopChromeWebUI,InitialWebUI,SpareRendererForSitePerProcess");
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox");
    }
    options.setExperimentalOption(
        "mobileEmulation",
        Map.of("deviceMetrics", Map.of("width", width, "height", height, "pixelRatio", 1)));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.get()).build(),
            options);
  }

  public void open(String path) {
    driver.get(path.startsWith("/") ? ORIGIN + path : path);
  }

  /** The same service at an address that browsers trust as they do HTTPS. */
  public String secureOrigin() {
    return "http://127.0.0.1:" + wifi.port();
  }

  /** Two taps on one spot, whatever is there by the second. */
  public void doubleTap(String css) {
    new Actions(driver)
        .moveToElement(find(css))
        .click()
        .pause(Duration.ofMillis(80))
        .click()
        .perform();
  }

  public WebElement find(String css) {
    return driver.findElement(By.cssSelector(css));
  }

  /** Signs in as a new owner of the club. */
  public void join(String club) {
    open(Visitor.invitation(club, "owner"));
    type("[name=name]", Visitor.uniqueName());
    type("[name=password]", Visitor.PASSWORD);
    submit("main button");
  }

  public void tap(String... selectors) {
    for (String css : selectors) {
      await(
          () -> {
            assertThat(find(css).isEnabled()).as(css).isTrue();
            driver.executeScript("arguments[0].scrollIntoView({block: 'nearest'})", find(css));
            find(css).click();
          });
    }
  }

  public void tapText(String text) {
    await(
        () ->
            driver
                .findElements(
                    By.xpath(
                        "//*[self::button or self::label or self::summary or self::a][contains(., '"
                            + text
                            + "')]"))
                .stream()
                .filter(WebElement::isDisplayed)
                .findFirst()
                .orElseThrow()
                .click());
  }

  /** Taps, agrees if asked, and waits for the next page. */
  public void submit(String css) {
    driver.executeScript("window.old = true; window.confirm = () => true");
    tap(css);
    await(
        () ->
            assertThat(
                    driver.executeScript(
                        "return !window.old && document.readyState === 'complete'"))
                .as(() -> css + ": " + text("body"))
                .isEqualTo(true));
  }

  public void type(String css, String text) {
    find(css).clear();
    find(css).sendKeys(text);
  }

  /** For fields whose keys differ by platform, such as dates. */
  public void set(String css, String value) {
    driver.executeScript(
        "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input', {bubbles: true}))",
        find(css),
        value);
  }

  public void choose(String css, String label) {
    find(css).findElement(By.xpath(".//option[normalize-space() = '" + label + "']")).click();
  }

  /** What can be seen of all that match, on one line. */
  public String text(String css) {
    return driver.findElements(By.cssSelector(css)).stream()
        .map(WebElement::getText)
        .collect(Collectors.joining(" "))
        .replaceAll("\\s+", " ")
        .strip();
  }

  public void sees(String css, String text) {
    await(() -> assertThat(text(css)).as(css).contains(text));
  }

  public String path() {
    return URI.create(driver.getCurrentUrl()).getPath();
  }

  /** Chromium logs every refusal and lost request, and some tests cause them. */
  public void forgetFailedRequests() {
    assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
        .extracting(LogEntry::getMessage)
        .allMatch(
            message ->
                message.matches("(?s).*(Failed to load resource|htmx:(sendError|afterRequest)).*"));
  }

  public static void await(Runnable check) {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (true) {
      try {
        check.run();
        return;
      } catch (AssertionError | RuntimeException notYet) {
        if (Instant.now().isAfter(deadline)) {
          throw notYet;
        }
        java.util.concurrent.locks.LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
      }
    }
  }

  public void follow(String linkText) {
    await(() -> driver.findElement(By.partialLinkText(linkText)).click());
  }

  /**
   * Fits the screen, breaks no policy, loads nothing from elsewhere, and is accessible in light and
   * dark.
   */
  public void assertPageIsSound() {
    String page = driver.getCurrentUrl();
    assertThat((Long) driver.executeScript("return document.documentElement.scrollWidth"))
        .as(page)
        .isEqualTo(driver.executeScript("return screen.width"));
    assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
        .extracting(LogEntry::getMessage)
        .as(page)
        .isEmpty();
    assertThat(
            (List<?>)
                driver.executeScript(
                    "return performance.getEntriesByType('resource').map(r => r.name).filter(n => !n.startsWith(location.origin))"))
        .as(page)
        .isEmpty();
    Axe.assertAccessible(driver);
  }

  private static Optional<File> onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst();
  }

  @Override
  public void close() {
    driver.quit();
    wifi.close();
  }
}
