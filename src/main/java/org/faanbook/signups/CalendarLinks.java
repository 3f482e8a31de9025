package org.faanbook.signups;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.security.MessageDigest;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.faanbook.access.AccessKey;
import org.faanbook.access.Member;
import org.faanbook.app.Ids;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.PlayerRow;

/**
 * The addresses at which a calendar app, which has no cookie, reads a club's feed. Each is derived
 * from a member link, so it needs no storing and is revoked with the link. It cannot be turned back
 * into the link, so the company that runs the calendar cannot act as the member.
 */
public final class CalendarLinks {
  private static final Pattern FILE = Pattern.compile("(" + Ids.PATTERN + ")-\\p{XDigit}+\\.ics");
  private static final int PROOF_LENGTH = 40;

  private CalendarLinks() {}

  public static String pathFor(Member member) {
    return "/api/v1/calendars/" + fileOf(AccessKey.get(member.key()));
  }

  /** Returns the club whose calendar the last part of an address opens. */
  static UUID clubOf(String file) {
    return Optional.of(FILE.matcher(file))
        .filter(Matcher::matches)
        .flatMap(parts -> AccessKey.<AccessKey>findByIdOptional(UUID.fromString(parts.group(1))))
        .filter(key -> key.kind == AccessKey.KeyKind.MEMBER_LINK)
        .filter(key -> MessageDigest.isEqual(fileOf(key).getBytes(UTF_8), file.getBytes(UTF_8)))
        .map(key -> PlayerRow.get(PlayerRow.accountOf(requireNonNull(key.playerId))))
        .filter(player -> !player.erased && !player.withdrawn)
        .orElseThrow(NotFound::error)
        .clubId;
  }

  private static String fileOf(AccessKey key) {
    String proof = new HmacUtils(HmacAlgorithms.HMAC_SHA_256, key.hash).hmacHex("calendar");
    return key.id + "-" + proof.substring(0, PROOF_LENGTH) + ".ics";
  }
}
