package org.faanbook.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.arc.Unremovable;
import io.quarkus.credentials.CredentialsProvider;
import io.smallrye.config.Expressions;
import jakarta.enterprise.context.ApplicationScoped;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.eclipse.microprofile.config.Config;

/**
 * The settings that hold secrets. They are read literally, because the usual lookup would treat a $
 * in one as an expression.
 */
@ApplicationScoped
@Unremovable
public class Secrets implements CredentialsProvider {
  private final Config config;

  Secrets(Config config) {
    this.config = config;
  }

  public Optional<String> adminToken() {
    return read("faanbook.admin-token");
  }

  /** Present only when serving the demo. */
  public Optional<String> demoToken() {
    return read("faanbook.demo-token");
  }

  public boolean opensMetrics(String token) {
    return isSame(read("faanbook.metrics-token"), token) || isSame(adminToken(), token);
  }

  /** Returns the user and password of the database. */
  @Override
  public Map<String, String> getCredentials(String provider) {
    Map<String, String> credentials = new HashMap<>();
    read("faanbook.db.user").ifPresent(user -> credentials.put(USER_PROPERTY_NAME, user));
    read("faanbook.db.password")
        .ifPresent(password -> credentials.put(PASSWORD_PROPERTY_NAME, password));
    return credentials;
  }

  private Optional<String> read(String name) {
    return Expressions.withoutExpansion(() -> config.getOptionalValue(name, String.class))
        .filter(value -> !value.isBlank());
  }

  /** Compares hashes, so that the time taken says nothing about the token, not even its length. */
  static boolean isSame(Optional<String> known, String sent) {
    return known
        .filter(
            token ->
                MessageDigest.isEqual(
                    DigestUtils.sha256Hex(token.strip()).getBytes(UTF_8),
                    DigestUtils.sha256Hex(sent).getBytes(UTF_8)))
        .isPresent();
  }
}
