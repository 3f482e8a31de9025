package org.faanbook.cli;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import java.util.Optional;
import java.util.StringJoiner;
import org.faanbook.access.Logins;
import org.faanbook.access.PublicUrl;
import org.faanbook.access.Secrets;
import org.faanbook.app.PagePath;
import org.faanbook.demo.DemoClub;

/**
 * Runs once the service takes requests: prints its address and any sign-in link, and then waits to
 * be stopped.
 */
public class Serving implements QuarkusApplication {
  private final PublicUrl publicUrl;
  private final DemoClub demo;
  private final Logins logins;
  private final Secrets secrets;

  Serving(PublicUrl publicUrl, DemoClub demo, Logins logins, Secrets secrets) {
    this.publicUrl = publicUrl;
    this.demo = demo;
    this.logins = logins;
    this.secrets = secrets;
  }

  @Override
  public int run(String... arguments) {
    StringJoiner greeting =
        new StringJoiner("\n  ", "\n", "\n").add("Faanbook is ready at " + publicUrl.of("/"));
    Optional<String> demoToken = secrets.demoToken();
    if (demoToken.isPresent()) {
      greeting.add("Demo club:    " + publicUrl.of(PagePath.club(demo.ensure())));
      greeting.add("Demo sign-in: " + publicUrl.of(PagePath.link(logins.demoLink())));
      greeting.add("Demo token:   " + demoToken.get());
    } else {
      logins
          .firstAdministratorLink()
          .ifPresent(
              secret ->
                  greeting.add("Create the administrator: " + publicUrl.of(PagePath.link(secret))));
    }
    System.out.println(greeting);
    Quarkus.waitForExit();
    return 0;
  }
}
