package org.faanbook.clubs;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.faanbook.access.Member;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.PlayerRow;

/**
 * Repeats here the erasures that another installation made in its copy of the club. Erasing changes
 * texts that the hash chain does not cover, so it is found by comparing them.
 */
public final class ErasedElsewhere {
  /** What {@link Erasure} puts in place of a name. */
  private static final Pattern MARK = Pattern.compile("#[0-9a-f]{4}");

  private final UUID club;
  private final Map<UUID, String> erased = new HashMap<>();

  public ErasedElsewhere(UUID club) {
    this.club = club;
  }

  /**
   * Notes the other copy of a text, if it is ours with parts erased. Any other difference is
   * ignored, so no file can bring an erased name back.
   */
  public void compare(UUID id, String here, String there) {
    if (!here.equals(there) && isErasureOf(here, there)) {
      erased.put(id, there);
    }
  }

  /**
   * Changes the noted texts, empties the stored answers that quote them, and ends the players'
   * links. Returns whether there were any.
   */
  public boolean carryOut() {
    if (erased.isEmpty()) {
      return false;
    }
    Set<UUID> players = new HashSet<>();
    Set<String> spellings = new HashSet<>();
    Set<String> otherTexts = new HashSet<>();
    erased.forEach(
        (id, text) -> {
          KeptText kept = KeptText.findById(id);
          if (kept.player == null) {
            otherTexts.add(kept.text);
          } else {
            if (players.add(kept.player)) {
              Member.forget(PlayerRow.get(kept.player));
            }
            spellings.add(kept.text);
          }
          kept.text = text;
        });
    PlayerReceipts receipts = new PlayerReceipts(club, players);
    spellings.addAll(receipts.matchedSpellings());
    List<String> otherNames =
        KeptText.playersNamesIn(club).stream().map(name -> name.text).toList();
    receipts.forget(spellings, new Mentions(spellings, otherNames), otherTexts);
    return true;
  }

  /** Whether each mark stands where something was, and everything else is as it was. */
  static boolean isErasureOf(String original, String erased) {
    String[] kept = MARK.split(erased, -1);
    if (kept.length == 1 || !original.startsWith(kept[0])) {
      return false;
    }
    int done = kept[0].length();
    for (int index = 1; index < kept.length - 1; index++) {
      int found = original.indexOf(kept[index], done + 1);
      if (found < 0) {
        return false;
      }
      done = found + kept[index].length();
    }
    String last = kept[kept.length - 1];
    return original.endsWith(last) && original.length() - last.length() > done;
  }
}
