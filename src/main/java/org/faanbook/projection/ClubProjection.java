package org.faanbook.projection;

import jakarta.annotation.Priority;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.faanbook.club.ClubEvent;
import org.faanbook.journal.KeptText;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.journal.StoredJson;
import org.faanbook.ledger.BookEvent;
import org.faanbook.ledger.Coin;

/** Keeps the rows of a club and its players. */
@Singleton
@Priority(600)
final class ClubProjection implements Projection {

  @Override
  public String name() {
    return "clubs";
  }

  @Override
  public int version() {
    return 2;
  }

  @Override
  public List<String> tables() {
    return List.of("club", "player");
  }

  @Override
  public void apply(ProjectionStep step) {
    if (step.event() instanceof ClubEvent event) {
      project(step.logged(), event);
      setTerms(event, ClubRow.get(step.club()));
    } else if (step.event() instanceof BookEvent.Issued) {
      ClubRow.get(step.club()).statements++;
    } else if (step.event() instanceof BookEvent.Withdrawn) {
      ClubRow.get(step.club()).statements--;
    }
  }

  @Override
  public void merge(ProjectionStep step, UUID merged, UUID into) {
    String name = PlayerRow.get(into).name;
    for (PlayerRow alias : PlayerRow.withAliases(merged)) {
      alias.mergedInto = into;
      alias.rename(name);
    }
  }

  @Override
  public void withdraw(ProjectionStep step, UUID player) {
    PlayerRow.get(player).withdrawn = true;
  }

  private static void project(LoggedEvent logged, ClubEvent event) {
    if (event instanceof ClubEvent.Founded founded) {
      found(founded);
    } else if (event instanceof ClubEvent.Changed changed) {
      ClubRow club = ClubRow.get(logged.clubId);
      club.name = KeptText.read(changed.nameText());
      club.visibility = changed.visibility();
      club.timeZone = changed.timeZone();
    } else if (event instanceof ClubEvent.RulesAdopted adopted) {
      ClubRow.get(logged.clubId).rulesJson = StoredJson.write(HouseNames.read(adopted.rules()));
    } else if (event instanceof ClubEvent.PlayerJoined joined) {
      join(logged, joined.player(), joined.nameText());
    } else if (event instanceof ClubEvent.FillerJoined joined) {
      join(logged, joined.player(), joined.nameText()).filler = true;
    } else if (event instanceof ClubEvent.PlayerRenamed renamed) {
      rename(renamed.player(), renamed.nameText(), false);
    } else if (event instanceof ClubEvent.PlayerErased erased) {
      rename(erased.player(), erased.nameText(), true);
    }
  }

  private static void setTerms(ClubEvent event, ClubRow club) {
    if (event instanceof ClubEvent.MoneySet set) {
      club.currency = set.currency();
      club.coin = set.wholeCoins() ? Coin.WHOLE : Coin.CENT;
    } else if (event instanceof ClubEvent.Closed) {
      club.closed = true;
    } else if (event instanceof ClubEvent.Reopened) {
      club.closed = false;
    }
  }

  private static void found(ClubEvent.Founded event) {
    ClubRow club = new ClubRow();
    club.clubId = event.club();
    club.name = KeptText.read(event.nameText());
    club.currency = event.currency();
    club.visibility = event.visibility();
    club.timeZone = event.timeZone();
    club.persist();
  }

  private static PlayerRow join(LoggedEvent logged, UUID id, UUID nameText) {
    PlayerRow player = new PlayerRow();
    player.id = id;
    player.clubId = logged.clubId;
    player.seq = logged.seq;
    player.rename(KeptText.read(nameText));
    player.persist();

    return player;
  }

  private static void rename(UUID player, UUID nameText, boolean erased) {
    for (PlayerRow row : PlayerRow.withAliases(player)) {
      row.rename(KeptText.read(nameText));
      row.erased = erased;
    }
  }
}
