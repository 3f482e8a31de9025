package org.faanbook.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebDriver;

/** What a person does in a browser, whichever its engine. */
public abstract class AnyBrowser implements AutoCloseable {
  public static final String ORIGIN = "http://club.test";
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  abstract RemoteWebDriver remote();

  @Override
  public abstract void close();

  public void open(String path) {
    remote().get(path.startsWith("/") ? ORIGIN + path : path);
  }

  public WebElement find(String css) {
    return remote().findElement(By.cssSelector(css));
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
            remote().executeScript("arguments[0].scrollIntoView({block: 'nearest'})", find(css));
            find(css).click();
          });
    }
  }

  public void tapText(String text) {
    await(
        () ->
            remote()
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
    remote().executeScript("window.old = true; window.confirm = () => true");
    tap(css);
    await(
        () ->
            assertThat(
                    remote()
                        .executeScript("return !window.old && document.readyState === 'complete'"))
                .as(() -> css + ": " + text("body"))
                .isEqualTo(true));
  }

  public void type(String css, String text) {
    find(css).clear();
    find(css).sendKeys(text);
  }

  /** For fields whose keys differ by platform, such as dates. */
  public void set(String css, String value) {
    remote()
        .executeScript(
            "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input', {bubbles: true}))",
            find(css),
            value);
  }

  public void choose(String css, String label) {
    find(css).findElement(By.xpath(".//option[normalize-space() = '" + label + "']")).click();
  }

  /** What can be seen of all that match, on one line. */
  public String text(String css) {
    return remote().findElements(By.cssSelector(css)).stream()
        .map(WebElement::getText)
        .collect(Collectors.joining(" "))
        .replaceAll("\\s+", " ")
        .strip();
  }

  public void sees(String css, String text) {
    await(() -> assertThat(text(css)).as(css).contains(text));
  }

  public String path() {
    return URI.create(remote().getCurrentUrl()).getPath();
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
    await(() -> remote().findElement(By.partialLinkText(linkText)).click());
  }

  static Optional<File> onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst();
  }
}
