package org.faanbook.web;

import java.text.Collator;
import java.time.ZoneId;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.faanbook.projection.Names;
import org.faanbook.projection.Namesakes;
import org.faanbook.projection.PlayerRow;
import org.faanbook.text.Language;

/** Something to pick in a form: usually a player. */
public record Choice(String value, String label, boolean chosen) {
  /** Lists the club's players by name, leaving out fillers and those whose names were erased. */
  public static List<Choice> players(UUID club, Collection<UUID> chosen) {
    Namesakes namesakes = Namesakes.in(club);
    return PlayerRow.ofClub(club).stream()
        .filter(player -> !player.erased && !player.filler)
        .map(
            player ->
                new Choice(
                    player.id.toString(), namesakes.label(player), chosen.contains(player.id)))
        .sorted(Comparator.comparing(Choice::label, alphabetical()))
        .toList();
  }

  public static List<Choice> of(List<UUID> players, Names names) {
    return players.stream()
        .map(player -> new Choice(player.toString(), names.of(player), false))
        .toList();
  }

  /** Sorts Latin letters first, ignoring case and accents, and then Chinese by its strokes. */
  public static Collator alphabetical() {
    return Collator.getInstance(Language.CHINESE.locale());
  }

  public static List<Choice> timeZones(ZoneId chosen) {
    return Stream.concat(
            Stream.of(chosen.getId()),
            ZoneId.getAvailableZoneIds().stream()
                .filter(id -> id.matches("UTC|(?!Etc|SystemV)[A-Z][a-z]+/.*")))
        .distinct()
        .sorted()
        .map(id -> new Choice(id, id.replace('_', ' '), id.equals(chosen.getId())))
        .toList();
  }
}
