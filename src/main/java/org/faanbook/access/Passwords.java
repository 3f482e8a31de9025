package org.faanbook.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategy;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/** Hashing is slow on purpose, so it is never done inside a transaction. */
final class Passwords {
  private static final int SHORTEST = 8;
  private static final int LONGEST = 200;
  private static final int COST = 12;
  private static final BCrypt.Version VERSION = BCrypt.Version.VERSION_2B;

  /**
   * The password is hashed first, because bcrypt reads only 72 bytes, which is 24 Chinese
   * characters.
   */
  private static final LongPasswordStrategy WHOLE = LongPasswordStrategies.hashSha512(VERSION);

  private Passwords() {}

  static String hash(String field, String password) {
    int length = password.codePointCount(0, password.length());
    if (length < SHORTEST || length > LONGEST) {
      throw Fault.BAD_VALUE.at(field, "access.password-length", SHORTEST, LONGEST);
    }
    return hash(password);
  }

  /** Takes as long for an unknown name as for a wrong password. */
  static boolean matches(String password, @Nullable String hash) {
    if (hash == null) {
      hash(password);
      return false;
    }
    return BCrypt.verifyer(VERSION, WHOLE)
        .verify(password.getBytes(UTF_8), hash.getBytes(UTF_8))
        .verified;
  }

  private static String hash(String password) {
    return new String(BCrypt.with(VERSION, WHOLE).hash(COST, password.getBytes(UTF_8)), UTF_8);
  }
}
