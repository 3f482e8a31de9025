package org.faanbook.imports.layout;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.imports.cells.Vocabulary;
import org.faanbook.text.Coded;

/** What a column holds. */
@Schema(name = "Holds")
public enum ColumnRole implements Coded {
  /** The amounts of the player who heads it. */
  PLAYER,
  NAME,
  /** The amounts of whoever a column of names has in the same row. */
  POINTS,
  DATE,
  COMPETITION,
  ROUND,
  GAME,
  HAND,
  FAAN,
  WINNER,
  DISCARDER,
  SELF_DRAW,
  /** The player who pays for everyone 包. */
  LIABLE,
  /** How the hand was won, in words such as 出銃, 自摸 and 包自摸. */
  METHOD,
  /** What went to the club's own account. */
  CLUB,
  TEAM,
  IGNORED;

  /**
   * The role that a heading names, by the word list of the same id. It is enough that it begins
   * with the Chinese word.
   */
  static Optional<ColumnRole> named(String heading) {
    String chinese = heading.replaceFirst("\\P{IsHan}.*", "");
    return Stream.of(heading, chinese.length() > 1 ? chinese : "")
        .flatMap(
            text ->
                Stream.of(values())
                    .filter(
                        role ->
                            role != PLAYER && role != METHOD && Vocabulary.says(text, role.id())))
        .findFirst();
  }
}
