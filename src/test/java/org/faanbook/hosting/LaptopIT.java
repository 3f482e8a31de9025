package org.faanbook.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Map;
import org.faanbook.cli.Packaged;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Scratch;
import org.faanbook.testing.Sql;
import org.faanbook.testing.Visitor;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A laptop with no settings, which is started at home and again at the venue. */
class LaptopIT {
  @TempDir(factory = Scratch.class)
  private Path home;

  @Test
  void aStartTakesTheOverdueBackupAndNoticesANewAddress() throws Exception {
    Packaged first = new Packaged(home, Map.of("QUARKUS_HTTP_HOST", "0.0.0.0"));
    Visitor mei = new Visitor(first.port());
    String address;
    try (first) {
      address = awaitAddress(first);
      Assumptions.assumeFalse(address.contains("localhost"), "This machine is on no network");
      mei.submit(
              Visitor.pathOf(first.printed("Create the administrator")),
              "name",
              "Mei",
              "password",
              Visitor.PASSWORD)
          .expect(303);
      assertThat(first.output()).contains("On this computer, use http://localhost:" + first.port());
      assertThat(mei.open("/").page().select(".banner:not([hidden])")).isEmpty();

      mei.submit("/connect-phones", "host", "no address of ours").expect(422);
      mei.submit("/connect-phones", "host", URI.create(address).getHost()).expect(303);
      String code = mei.open("/connect-phones").page().select(".qr").attr("data-url");
      assertThat(code).startsWith(address);
      assertThat(mei.open(Visitor.pathOf(code)).page().text()).contains("it proves nothing");
      try (Connection database = first.database()) {
        Sql.run(database, "update phone_address set url = 'http://home.test/'");
      }
    }

    try (Packaged second = first.again()) {
      awaitAddress(second);

      Browser.await(
          () -> assertThat(mei.api().get("admin/backups").ok().get("backups")).hasSize(1));
      assertThat(home.resolve(".faanbook/data-backups")).isDirectoryContaining("glob:**.zip");
      assertThat(mei.open("/admin").page().text())
          .contains("The address for phones has changed", "Disk for the data");
      Document page = mei.open("/connect-phones").page();
      assertThat(page.select("#changed").text())
          .contains("It was http://home.test/", "stay with the old address");
      assertThat(page.select("[name=host][checked]").val())
          .isEqualTo(URI.create(address).getHost());
      mei.submit("/connect-phones").expect(303);
      assertThat(mei.open("/").page().select(".banner:not([hidden])")).isEmpty();
    }
  }

  private static String awaitAddress(Packaged service) throws Exception {
    service.awaitOutput("is ready");
    return service.output().replaceFirst("(?s).*is ready at (\\S+).*", "$1");
  }
}
