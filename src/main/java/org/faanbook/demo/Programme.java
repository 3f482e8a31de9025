package org.faanbook.demo;

import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.faanbook.competition.CompetitionKind;
import org.faanbook.journal.StoredJson;
import org.faanbook.play.Competitions;
import org.faanbook.rules.RuleOptions;

/** What the sample club plays in a given week. */
record Programme(String name, String rulesJson, String stake, int tables) {
  private static final Programme FRIDAY =
      new Programme("Friday night 週五雀局", "{\"base\": \"hkma\"}", "0.25", 2);

  private static final List<Programme> ROTA =
      List.of(
          FRIDAY,
          new Programme(
              "Flowers night 花牌之夜",
              "{\"base\": \"hkma-2025\", \"multipleWinners\": true, \"winds\": 2}",
              "0.5",
              2),
          new Programme(
              "Beginners’ table 新手枱",
              "{\"base\": \"wikipedia\", \"minimum\": 1, \"payment\": \"half\", \"winds\": 2}",
              "0.1",
              1),
          FRIDAY,
          new Programme(
              "Club cup 會員盃",
              "{\"base\": \"hkma\", \"winds\": 2, \"falseWin\": {\"to\": \"club\", \"points\": 128}}",
              "0",
              3),
          new Programme(
              "Visitors’ rules 三藩市玩法", "{\"base\": \"san-francisco\", \"winds\": 2}", "0.25", 2),
          new Programme(
              "Friday night 週五雀局",
              "{\"base\": \"mahjong-house\", \"dealerStays\": \"on-win-or-draw\", \"multipleWinners\": true}",
              "0.5",
              2));

  static Programme forWeek(int week) {
    return ROTA.get(week % ROTA.size());
  }

  Competitions.NewCompetition on(LocalDate date, List<UUID> present) {
    return new Competitions.NewCompetition(
        name,
        CompetitionKind.NIGHT,
        StoredJson.read(rulesJson, RuleOptions.class),
        stake,
        date,
        null,
        null,
        present);
  }
}
