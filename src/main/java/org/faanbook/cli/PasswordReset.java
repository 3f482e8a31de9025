package org.faanbook.cli;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Objects;
import org.apache.commons.codec.digest.DigestUtils;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Person;
import org.faanbook.access.PublicUrl;
import org.faanbook.app.PagePath;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;

/**
 * {@code faanbook reset-password NAME}: prints a link. It needs only the database, so it works
 * while the service runs.
 */
final class PasswordReset {
  private PasswordReset() {}

  static void run(String name) throws SQLException, IOException {
    String secret = AccessKey.newSecret();
    Installation.withExisting(
        database -> {
          try (Connection connection = database.connect()) {
            issue(connection, name, secret);
          }
        });
    String base =
        PublicUrl.base(
            Settings.get("FAANBOOK_PUBLIC_URL"),
            Settings.get("QUARKUS_HTTP_HOST", "0.0.0.0"),
            Settings.get("QUARKUS_HTTP_PORT", "8080"));
    Terminal.say(Message.of("command.reset-link", base + PagePath.link(secret)));
  }

  private static void issue(Connection database, String name, String secret) throws SQLException {
    AccessKey.KeyKind kind = AccessKey.KeyKind.PASSWORD_RESET;
    try (PreparedStatement insert =
            database.prepareStatement(
                """
            insert into access_key (id, hash, kind, person_id, created_at, expires_at)
            select gen_random_uuid(), ?, ?, id, now(), now() + cast(? as interval)
            from person where login = ? and password_hash is not null""");
        PreparedStatement names =
            database.prepareStatement(
                "select string_agg(name, ', ' order by login) from person where password_hash is not null")) {
      insert.setString(1, DigestUtils.sha256Hex(secret));
      insert.setString(2, kind.name());
      insert.setString(3, kind.life().toString());
      insert.setString(4, Person.loginFor(name));
      if (insert.executeUpdate() == 0) {
        try (ResultSet known = names.executeQuery()) {
          known.next();
          throw Fault.NOT_FOUND.because(
              "command.no-such-login", name, Objects.toString(known.getString(1), "—"));
        }
      }
    }
  }
}
