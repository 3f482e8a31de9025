package org.faanbook.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * Safari's engine, as WebKitGTK on a screen of its own. It cannot map a host name to a port, so its
 * {@link Wifi} is its proxy. Pages thus have a plain HTTP origin, and no request leaves this
 * machine.
 */
public final class WebKit extends AnyBrowser {
  public final Wifi wifi;

  private final Deque<Process> processes = new ArrayDeque<>();
  private Path home;
  private RemoteWebDriver driver;

  public WebKit() throws IOException {
    Optional<File> xvfb = onPath("Xvfb");
    Optional<File> webDriver = onPath("WebKitWebDriver");
    Needs.that(xvfb.isPresent() && webDriver.isPresent(), "WebKitWebDriver with Xvfb");
    wifi = new Wifi(Api.anyone().port());
    try {
      home = Scratch.folder();
      start(xvfb.get(), webDriver.get());
    } catch (IOException | RuntimeException | AssertionError failure) {
      close();
      throw failure;
    }
  }

  private void start(File xvfb, File webDriver) throws IOException {
    Process screen = run(new ProcessBuilder(xvfb.getPath(), "-displayfd", "1", "-nolisten", "tcp"));
    int port = PortProber.findFreePort();
    ProcessBuilder server =
        new ProcessBuilder(webDriver.getPath(), "--port=" + port).redirectOutput(Redirect.DISCARD);
    server
        .environment()
        .putAll(
            Map.of(
                "DISPLAY", ":" + screen.inputReader().readLine(),
                "GDK_BACKEND", "x11",
                "HOME", home.toString(),
                "LANGUAGE", "en",
                "NO_AT_BRIDGE", "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE", "1"));
    run(server);
    PortProber.waitForPortUp(port, 20, TimeUnit.SECONDS);
    String proxy = "127.0.0.1:" + wifi.port();
    driver =
        new RemoteWebDriver(
            URI.create("http://127.0.0.1:" + port).toURL(),
            new ImmutableCapabilities(
                "proxy", Map.of("proxyType", "manual", "httpProxy", proxy, "sslProxy", proxy)),
            false);
    // The window's toolbar keeps it from being quite as narrow as this.
    driver.manage().window().setSize(new Dimension(Browser.WIDTH, 750));
  }

  private Process run(ProcessBuilder builder) throws IOException {
    Process process = builder.redirectError(Redirect.DISCARD).start();
    processes.push(process);
    return process;
  }

  public Object script(String script) {
    return driver.executeScript(script);
  }

  public void assertPageFits() {
    assertThat(script("return document.documentElement.scrollWidth"))
        .as(path())
        .isEqualTo(script("return document.documentElement.clientWidth"));
  }

  @Override
  RemoteWebDriver remote() {
    return driver;
  }

  @Override
  public void close() {
    try (wifi) {
      if (driver != null) {
        driver.quit();
      }
    } finally {
      for (Process process : processes) {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
        process.onExit().join();
      }
      if (home != null) {
        FileUtils.deleteQuietly(home.toFile());
      }
    }
  }
}
