package org.faanbook.hosting;

import java.sql.SQLException;
import javax.sql.DataSource;
import org.faanbook.testing.Api;
import org.faanbook.testing.Reply;
import org.faanbook.testing.Sql;
import org.faanbook.testing.Visitor;

/** Makes administrators for a test, and takes their role away afterwards. */
record Admins(DataSource database) {
  /** An administrator who has signed in. */
  record Admin(String name, String id, Visitor visitor) {
    Reply post(Admin other, String action) {
      return visitor.api().post("admin/people/" + other.id + "/" + action, "");
    }
  }

  static String invitation() {
    return Visitor.pathOf(
        Api.administrator().post("admin/invitations", "").created().get("url").asText());
  }

  Admin invited() throws SQLException {
    return through(invitation());
  }

  Admin through(String link) throws SQLException {
    String name = Visitor.uniqueName();
    Visitor visitor = new Visitor();
    visitor.submit(link, "name", name, "password", Visitor.PASSWORD).expect(303);
    return new Admin(
        name, Sql.run(database, "select id from person where name = '" + name + "'"), visitor);
  }

  void removeAll() throws SQLException {
    Sql.run(database, "update person set administrator = false where password_hash is not null");
  }
}
