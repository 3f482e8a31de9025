package org.faanbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.openqa.selenium.chrome.ChromeDriver;

/**
 * Checks a page with axe-core. The script is run directly, because axe's own Selenium runner loads
 * it several times and opens another window for every check.
 */
final class Axe {
  private static final String SOURCE = source();

  /** The dark scheme changes nothing but colours, so the other rules need not run twice. */
  private static final List<String> COLOUR_RULES = List.of("color-contrast", "link-in-text-block");

  private static final String RUN =
      """
      return axe.run({...arguments[0], resultTypes: ['violations']}).then(results => ({
        passes: results.passes.length,
        violations: results.violations.map(
            rule => rule.id + ': ' + rule.nodes.slice(0, 3).map(node => node.html))}))""";

  private Axe() {}

  static void assertAccessible(ChromeDriver driver) {
    if (driver.executeScript("return window.axe?.version") == null) {
      driver.executeCdpCommand("Runtime.evaluate", Map.of("expression", SOURCE + "\n;0"));
    }
    check(driver, "dark", Map.of("runOnly", Map.of("type", "rule", "values", COLOUR_RULES)));
    check(driver, "light", Map.of());
  }

  private static void check(ChromeDriver driver, String scheme, Map<String, Object> options) {
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    Map<?, ?> results = (Map<?, ?>) driver.executeScript(RUN, options);
    String page = driver.getCurrentUrl() + " in " + scheme;
    assertThat((List<?>) results.get("violations")).as(page).isEmpty();
    assertThat((Long) results.get("passes")).as("rules that passed on " + page).isPositive();
  }

  private static String source() {
    try {
      return IOUtils.resourceToString("axe.min.js", UTF_8, Axe.class.getClassLoader());
    } catch (IOException missing) {
      throw new UncheckedIOException(missing);
    }
  }
}
