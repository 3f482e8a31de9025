package org.faanbook.competition;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/** A player's place in a table of standings. */
public record Standing(int rank, UUID player, String name, Form form) {

  /** Ranks by points. Those who are level share a rank, and are listed by name. */
  public static List<Standing> rank(Map<UUID, Form> forms, Function<UUID, String> nameOf) {
    List<Standing> byName =
        forms.entrySet().stream()
            .map(
                each ->
                    new Standing(0, each.getKey(), nameOf.apply(each.getKey()), each.getValue()))
            .sorted(
                Comparator.comparing(Standing::name, String.CASE_INSENSITIVE_ORDER)
                    .thenComparing(Standing::player))
            .toList();
    return Places.of(byName, Comparator.comparing((Standing each) -> each.form.points()).reversed())
        .stream()
        .map(
            placed ->
                new Standing(
                    placed.place(), placed.item().player, placed.item().name, placed.item().form))
        .toList();
  }
}
