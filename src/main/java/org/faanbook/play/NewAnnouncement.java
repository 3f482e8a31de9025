package org.faanbook.play;

import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.faanbook.app.ClubWriter;
import org.faanbook.competition.Announcement;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.competition.SignUpEvent;
import org.faanbook.ledger.Money;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.seating.Plans;
import org.faanbook.text.Fault;
import org.faanbook.text.Range;
import org.faanbook.text.Refusal;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/**
 * A competition's announcement as a request gives it. An empty text means that there is none.
 *
 * @param startsAt such as 19:30, in the club's time zone
 */
public record NewAnnouncement(
    @Nullable String startsAt,
    @Nullable String venue,
    @Nullable String notes,
    @Nullable Integer places,
    @Nullable Boolean signUp,
    @Nullable String entryFee,
    @Nullable Boolean weekly) {
  static final NewAnnouncement NONE = new NewAnnouncement(null, null, null, null, null, null, null);

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("H:mm[':00']", Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  /** Returns the announcement that a competition has now, with null for whatever is not set. */
  public static NewAnnouncement of(CompetitionRow row) {
    return new NewAnnouncement(
        row.startsAt == null ? null : row.startsAt.toString(),
        row.venue,
        row.notes(),
        row.places,
        row.signUp ? true : null,
        row.entryFee == null ? null : new Money(row.entryFee).toString(),
        row.weekly ? true : null);
  }

  /** Fills whatever this leaves out from an earlier announcement. */
  NewAnnouncement over(NewAnnouncement earlier) {
    return new NewAnnouncement(
        startsAt == null ? earlier.startsAt : startsAt,
        venue == null ? earlier.venue : venue,
        notes == null ? earlier.notes : notes,
        places == null ? earlier.places : places,
        signUp == null ? earlier.signUp : signUp,
        entryFee == null ? earlier.entryFee : entryFee,
        weekly == null ? earlier.weekly : weekly);
  }

  /** Refuses a bad value, and returns the rest in the form that {@link #of} gives. */
  public NewAnnouncement checked(CompetitionKind kind) {
    NewAnnouncement checked =
        new NewAnnouncement(
            unlessEmpty(startsAt, NewAnnouncement::time),
            unlessEmpty(venue, typed -> TypedText.name("venue", typed)),
            unlessEmpty(notes, NewAnnouncement::lines),
            places == null ? null : Range.check("places", places, 1, Plans.MOST_PLAYERS),
            Boolean.TRUE.equals(signUp) ? true : null,
            unlessEmpty(entryFee, typed -> Money.paid("entryFee", typed).toString()),
            Boolean.TRUE.equals(weekly) ? true : null);
    if (checked.entryFee != null && kind != CompetitionKind.TOURNAMENT) {
      throw Fault.BAD_VALUE.at("entryFee", "announce.fee-for-tournament");
    }
    if (checked.weekly != null && kind != CompetitionKind.NIGHT) {
      throw Fault.BAD_VALUE.at("weekly", "announce.weekly-for-night");
    }
    return checked;
  }

  /**
   * Sets this as the competition's whole announcement. It writes nothing if nothing would change.
   */
  void write(ClubWriter writer, CompetitionRow competition) {
    NewAnnouncement now = checked(competition.kind);
    if (now.equals(of(competition))) {
      return;
    }
    writer.write(
        new SignUpEvent.Announced(
            competition.id,
            new Announcement(
                now.startsAt == null ? null : LocalTime.parse(now.startsAt),
                now.venue == null ? null : writer.keep(now.venue),
                now.notes == null ? null : writer.keepRemark(now.notes),
                now.places,
                now.signUp != null,
                now.entryFee == null ? null : Money.paid("entryFee", now.entryFee),
                now.weekly != null)));
  }

  private static @Nullable String unlessEmpty(@Nullable String typed, UnaryOperator<String> check) {
    return typed == null || typed.isBlank() ? null : check.apply(typed.strip());
  }

  private static String time(String typed) {
    try {
      return LocalTime.parse(typed, TIME).toString();
    } catch (DateTimeParseException unreadable) {
      throw Fault.BAD_VALUE.at("startsAt", "announce.bad-time", Refusal.quote(typed));
    }
  }

  /** Notes are checked as a reason is, but keep their line breaks. */
  private static String lines(String typed) {
    TypedText.reason("notes", typed);
    return typed
        .replaceAll("\\r\\n?", "\n")
        .replaceAll("\\t+", " ")
        .replaceAll("\\s*\\n\\s*", "\n");
  }
}
