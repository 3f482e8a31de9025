package org.faanbook.cli;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import org.faanbook.access.Logins;
import org.faanbook.access.PublicUrl;
import org.faanbook.access.Secrets;
import org.faanbook.app.PagePath;
import org.faanbook.demo.DemoClub;
import org.faanbook.demo.DemoLinks;
import org.faanbook.hosting.PhoneAddress;
import org.faanbook.text.Message;

/**
 * Runs once the service takes requests: prints its address and any sign-in link, and then waits to
 * be stopped.
 */
public class Serving implements QuarkusApplication {
  private final PublicUrl publicUrl;
  private final PhoneAddress phones;
  private final DemoClub demo;
  private final DemoLinks demoLinks;
  private final Logins logins;
  private final Secrets secrets;

  Serving(
      PublicUrl publicUrl,
      PhoneAddress phones,
      DemoClub demo,
      DemoLinks demoLinks,
      Logins logins,
      Secrets secrets) {
    this.publicUrl = publicUrl;
    this.phones = phones;
    this.demo = demo;
    this.demoLinks = demoLinks;
    this.logins = logins;
    this.secrets = secrets;
  }

  /** The one argument says whether to open the browser. */
  @Override
  public int run(String... arguments) {
    phones.start();
    StringJoiner greeting =
        new StringJoiner("\n  ", "\n", "\n").add("Faanbook is ready at " + publicUrl.of("/"));
    if (publicUrl.isLoopback()) {
      greeting.add("Phones cannot reach that address. The page Connect phones says what to do.");
    } else if (publicUrl.followsNetwork()) {
      greeting.add("On this computer, use " + publicUrl.local("/"));
    }
    Optional<String> demoToken = secrets.demoToken();
    Optional<String> signIn;
    if (demoToken.isPresent()) {
      UUID club = demo.ensure();
      greeting.add("Demo club:    " + publicUrl.of(PagePath.club(club)));
      signIn = Optional.of(PagePath.link(logins.demoLink()));
      greeting.add("Demo sign-in: " + publicUrl.of(signIn.orElseThrow()));
      demoLinks.member(club).ifPresent(link -> greeting.add("As a member:  " + publicUrl.of(link)));
      demoLinks.table(club).ifPresent(link -> greeting.add("At table 1:   " + publicUrl.of(link)));
      greeting.add("Demo token:   " + demoToken.get());
    } else {
      signIn = logins.firstAdministratorLink().map(PagePath::link);
      signIn.ifPresent(link -> greeting.add("Create the administrator: " + publicUrl.of(link)));
    }
    System.out.println(greeting);
    if (Boolean.parseBoolean(arguments[0])) {
      LocalBrowser.open(signIn.orElse("/"));
      Terminal.say(Message.of("command.keep-open"));
    }
    Quarkus.waitForExit();
    return 0;
  }
}
