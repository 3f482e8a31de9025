package org.faanbook.app;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.faanbook.app.SameNameRefusal.SameNamePlayer;
import org.faanbook.app.SameNameRefusal.SameNameQuestion;
import org.faanbook.projection.Namesakes;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * Turns the names typed in one request into players. A request that has a {@code sameNames} field,
 * even an empty one, is asked about every doubtful name. One without it is never asked.
 */
public final class NameLookup {
  private final ClubWriter writer;
  private final boolean asks;
  private final List<SameNameAnswer> unusedAnswers;
  private final Set<UUID> added = new HashSet<>();

  public NameLookup(ClubWriter writer, @Nullable List<SameNameAnswer> sameNames) {
    this.writer = writer;
    asks = sameNames != null;
    unusedAnswers = new ArrayList<>(requireNonNullElse(sameNames, List.of()));
  }

  /**
   * A guest who has been before is the same player, unless that player is already here. The result
   * is somebody who is here only if the request answered that it is the same person.
   */
  public UUID findOrAdd(String field, String name, Set<UUID> here) {
    return findOrAdd(field, name, here, Set.of());
  }

  /**
   * The same, where some players are on a list already.
   *
   * @param listed players who are asked about, but whom a request that is never asked does match
   */
  public UUID findOrAdd(String field, String name, Set<UUID> here, Set<UUID> listed) {
    if (!asks) {
      return ClubPlayers.findOrAdd(writer, name, here);
    }
    Predicate<UUID> isHere = player -> here.contains(player) || listed.contains(player);
    List<PlayerRow> alike = whoMayBe(name);
    if (alike.size() == 1 && alike.get(0).name.equals(name) && !isHere.test(alike.get(0).id)) {
      return alike.get(0).id;
    }
    return ask(field, name, alike, isHere);
  }

  /** Adds a player, unless the request answers that the club has this person already. */
  public UUID add(String field, String name) {
    List<PlayerRow> alike = asks ? whoMayBe(name) : List.of();
    return ask(field, name, alike, player -> false);
  }

  /** A name may also be typed with the number that pages show after it, as in Alice (2). */
  private List<PlayerRow> whoMayBe(String name) {
    List<PlayerRow> alike = PlayerRow.namedLike(writer.club(), name);
    String unnumbered = name.replaceFirst("[(（]\\d+[)）]$", "");
    return alike.isEmpty() && !unnumbered.equals(name)
        ? PlayerRow.namedLike(writer.club(), unnumbered)
        : alike;
  }

  private UUID ask(String field, String name, List<PlayerRow> alike, Predicate<UUID> isHere) {
    if (alike.isEmpty()) {
      return addNew(name);
    }
    // A refusal takes back the players whom this request added, so an answer cannot give their ids.
    Optional<PlayerRow> justAdded =
        alike.stream().filter(player -> added.contains(player.id)).reduce((first, last) -> last);
    List<PlayerRow> known = alike.stream().filter(player -> !added.contains(player.id)).toList();
    Optional<SameNameAnswer> answer =
        unusedAnswers.stream().filter(each -> each.name().equals(name)).findFirst();
    if (answer.isEmpty()) {
      Namesakes namesakes = Namesakes.in(writer.club());
      List<SameNamePlayer> players = new ArrayList<>();
      known.forEach(
          row ->
              players.add(new SameNamePlayer(row.id, namesakes.label(row), isHere.test(row.id))));
      justAdded.ifPresent(row -> players.add(new SameNamePlayer(null, namesakes.label(row), true)));
      throw new SameNameRefusal(field, new SameNameQuestion(name, players));
    }
    unusedAnswers.remove(answer.get());
    if (!answer.get().same()) {
      return addNew(name);
    }
    UUID meant = answer.get().player();
    return (meant == null
            ? justAdded
            : known.stream().filter(row -> row.id.equals(meant)).findAny())
        .orElseThrow(() -> Fault.UNKNOWN_PLAYER.at("sameNames", "player.same-name-gone", name))
        .id;
  }

  private UUID addNew(String name) {
    UUID player = ClubPlayers.add(writer, name);
    added.add(player);
    return player;
  }
}
