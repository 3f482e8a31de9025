package org.faanbook.text;

import java.util.stream.Stream;

/** Every stable error code, with the HTTP status that carries it. */
public enum Fault implements Coded {
  UNREADABLE(400),
  UNKNOWN_FIELD(400),
  MISSING_FIELD(400),
  BAD_FIELD(400),
  UNAUTHENTICATED(401),
  FORBIDDEN(403),
  RESULTS_HIDDEN(403),
  NOT_FOUND(404),
  METHOD_NOT_ALLOWED(405),
  NOT_ACCEPTABLE(406),
  STALE_GAME(409),
  GAME_OVER(409),
  CHANGES_LATER_HANDS(409),
  LIMIT_REACHED(409),
  BROKEN_LOG(409),
  NAME_TAKEN(409),
  TOO_FEW_WAITING(409),
  OUT_OF_TURN(409),
  COMPETITION_FINISHED(409),
  ALREADY_DONE(409),
  ALREADY_EXISTS(409),
  NOTHING_TO_SETTLE(409),
  STALE_PREVIEW(409),
  CLUB_CLOSED(409),
  VOIDED(409),
  SAME_NAME(409),
  ALREADY_SEATED(409),
  LAST_OWNER(409),
  LAST_ADMINISTRATOR(409),
  CLUB_LENT(409),
  DIVERGED(409),
  NO_BACKUP_FOLDER(409),
  TOO_LARGE(413),
  UNSUPPORTED_MEDIA_TYPE(415),
  BAD_NOTATION(422),
  IMPOSSIBLE_TILES(422),
  NOT_A_WINNING_HAND(422),
  IMPOSSIBLE_CONDITIONS(422),
  IMPOSSIBLE_PATTERNS(422),
  BELOW_MINIMUM(422),
  BAD_RULES(422),
  BAD_VALUE(422),
  UNKNOWN_PLAYER(422),
  NOT_AT_TABLE(422),
  MULTIPLE_WINNERS_NOT_PLAYED(422),
  PAST_THE_END(422),
  IDEMPOTENCY_KEY_REUSED(422),
  SHARED_A_TABLE(422),
  WRONG_PASSWORD(422),
  UNBALANCED(422),
  BAD_SCHEDULE(422),
  UNREADABLE_SHEET(422),
  AMBIGUOUS_SHEET(422),
  BAD_ARCHIVE(422),
  TOO_MANY_ATTEMPTS(429),
  INTERNAL_ERROR(500),
  UNAVAILABLE(503),
  DISK_FULL(503);

  private final int status;

  Fault(int status) {
    this.status = status;
  }

  public int status() {
    return status;
  }

  /** A refusal that blames one field of the request. */
  public Refusal at(String field, String messageKey, Object... arguments) {
    Object[] named =
        Stream.of(arguments)
            .map(each -> field.equals(each) ? new FieldName(field) : each)
            .toArray();
    return new Refusal(this, field, Message.of(messageKey, named));
  }

  /** A refusal of the request as a whole. */
  public Refusal because(String messageKey, Object... arguments) {
    return at("", messageKey, arguments);
  }
}
