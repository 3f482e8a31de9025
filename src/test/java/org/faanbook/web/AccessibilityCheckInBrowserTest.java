package org.faanbook.web;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.junit.QuarkusTest;
import org.faanbook.testing.Browser;
import org.junit.jupiter.api.Test;

/** The check that the browser tests make of each page must be able to fail. */
@QuarkusTest
class AccessibilityCheckInBrowserTest {
  @Test
  void itFindsAMissingLabelAndTextThatVanishesOnlyInTheDark() {
    try (Browser browser = new Browser()) {
      browser.open("/sign-in");
      browser.driver.executeScript(
          "document.querySelector('main').append(document.createElement('input'))");
      assertThatThrownBy(browser::assertPageIsSound).hasMessageContainingAll("in light", "label: ");

      browser.driver.executeScript("document.querySelector('h1').style.color = '#222'");
      assertThatThrownBy(browser::assertPageIsSound)
          .hasMessageContainingAll("in dark", "color-contrast: ");
    }
  }
}
