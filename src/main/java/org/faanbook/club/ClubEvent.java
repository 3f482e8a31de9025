package org.faanbook.club;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import org.faanbook.rules.Rules;
import org.jspecify.annotations.Nullable;

/** What happens to the club itself. */
public sealed interface ClubEvent extends Event {
  /**
   * The first event of every log.
   *
   * @param currency an ISO 4217 code, or null for a club that settles in points
   */
  record Founded(
      UUID club, UUID nameText, @Nullable String currency, Visibility visibility, ZoneId timeZone)
      implements ClubEvent {}

  /** A player was added. A name is enough; they need no login. */
  record PlayerJoined(UUID player, UUID nameText) implements ClubEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(player);
    }
  }

  /**
   * A filler was added: a stand-in who completes a tournament table. A filler has a balance, but no
   * rank.
   */
  record FillerJoined(UUID player, UUID nameText) implements ClubEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(player);
    }
  }

  /** The club's settings changed. All three are stored, whichever of them changed. */
  record Changed(UUID nameText, Visibility visibility, ZoneId timeZone) implements ClubEvent {}

  /** The club chose its house rules, which new competitions start from. */
  record RulesAdopted(Rules rules) implements ClubEvent {}

  /** A player goes by another name. */
  record PlayerRenamed(UUID player, UUID nameText) implements ClubEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(player);
    }
  }

  /** Two players turned out to be one person. Past hands keep the id they were logged under. */
  record PlayersMerged(UUID merged, UUID into) implements ClubEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(merged, into);
    }
  }

  /** A player's names were overwritten. Their hands and their balance stay. */
  record PlayerErased(UUID player, UUID nameText) implements ClubEvent {
    @Override
    public List<UUID> namedPlayers() {
      return List.of(player);
    }
  }

  /**
   * A season was added. It includes the competitions dated from one day to another, both included.
   */
  record SeasonAdded(UUID season, UUID nameText, LocalDate from, LocalDate to)
      implements ClubEvent {}

  /** A season was removed. No result changes, because a season is only a filter on results. */
  record SeasonRemoved(UUID season) implements ClubEvent {}

  /**
   * The club's currency and rounding as they now are. Competitions that exist already keep their
   * rounding.
   *
   * @param currency an ISO 4217 code, or null for a club that settles in points
   */
  record MoneySet(@Nullable String currency, boolean wholeCoins) implements ClubEvent {}

  /** The club is no longer listed, and takes no more writes. It can still be read. */
  record Closed() implements ClubEvent {}

  /** A closed club is open again. */
  record Reopened() implements ClubEvent {}
}
