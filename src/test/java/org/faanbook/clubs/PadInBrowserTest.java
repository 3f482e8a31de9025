package org.faanbook.clubs;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PadInBrowserTest {
  private static String key(String kind, String tile) {
    return "[data-tap=" + kind + "][data-tile='" + tile + "']";
  }

  @Test
  void theCalculatorTakesTapsOrALine() {
    try (Browser phone = new Browser()) {
      phone.open("/calculator");
      phone.tap(
          key("chow", "1m"),
          key("chow", "4m"),
          key("chow", "7m"),
          key("tile", "7z"),
          "[data-held='3']");
      phone.sees("[data-part=verdict]", "Now the pair.");
      phone.assertPageIsSound();
      phone.tap(key("tile", "4z"), "[data-condition=after-kong]");
      phone.sees("[data-part=verdict]", "Was any set exposed");
      phone.assertPageIsSound();
      phone.submit("[data-answer=true]");
      // A half flush 3, the dragon 1, a self-draw 1 and after a kong 1.
      phone.sees("[data-preset=hkma] h2", "6 faan");

      phone.type("[name=tiles]", "一二三萬 456m 789m 777z 4z");
      phone.sees("[data-part=verdict]", "Tap a tile");
      phone.find("[name=tiles]").sendKeys(" +5z");
      phone.sees("[data-part=verdict]", "do not make four sets");
      assertThat(phone.find("[data-save]").isEnabled()).isFalse();
      phone.tap("[data-tap=clear]", "[data-tap=orphans]", key("tile", "9s"));
      phone.sees("[data-save]:enabled", "Score it");
      phone.submit("[data-save]");
      phone.sees("[data-preset=hkma]", "Thirteen orphans");
      phone.forgetFailedRequests();
    }
  }

  @Test
  void anOrganiserAddsAHousePatternAndStartsANightAtANamedStake() {
    Night night = Night.under("'hkma'");
    try (Browser phone = new Browser()) {
      phone.join(night.club());
      phone.open("/clubs/" + night.club() + "/rules/edit");
      phone.tap("#house-patterns [data-add]");
      phone.type("[data-field=name]", "綠一色");
      phone.choose("[data-field=faan]", "Limit");
      phone.sees("#card", "綠一色 House pattern Limit");
      phone.assertPageIsSound();
      phone.submit("#rules > .primary");
      phone.sees("main", "綠一色 House pattern Limit");

      phone.open("/clubs/" + night.club() + "/tonight");
      phone.tap("[data-stake=五一]");
      phone.submit("form.narrow > .primary");
      String competition = phone.path().split("/")[2];
      assertThat(night.api().get("competitions/" + competition).ok().get("stake").asText())
          .isEqualTo("0.50");
    }
  }
}
