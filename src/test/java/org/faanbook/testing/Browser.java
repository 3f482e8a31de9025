package org.faanbook.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * A real Chromium, the size of a small phone, on a club's own wifi: plain HTTP, and not localhost.
 */
public final class Browser extends AnyBrowser {
  public static final int WIDTH = 360;
  public static final int HEIGHT = 560;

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

  /** Chromium logs every refusal and lost request, and some tests cause them. */
  public void forgetFailedRequests() {
    assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
        .extracting(LogEntry::getMessage)
        .allMatch(
            message ->
                message.matches("(?s).*(Failed to load resource|htmx:(sendError|afterRequest)).*"));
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

  @Override
  RemoteWebDriver remote() {
    return driver;
  }

  @Override
  public void close() {
    driver.quit();
    wifi.close();
  }
}
