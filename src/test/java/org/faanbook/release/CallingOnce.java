package org.faanbook.release;

import org.faanbook.testing.Night;

/**
 * Wins that are called or given in sets, under rules with house patterns and prices for self-draws.
 */
final class CallingOnce {
  private CallingOnce() {}

  static void happen(Night earlier) {
    Night night =
        earlier.anotherCompetition(
            "'date': '2026-02-06', 'stake': '五一', 'rules': {'base': 'hkma', 'cap': 5, 'selfDrawCurve': [1, 2, 3, 5, 8, 13], 'housePatterns': [{'id': 'kong', 'name': '槓', 'faan': 1, 'most': 4}]}");
    night.play(
        "{'type': 'win', 'winner': 'B', 'selfDraw': true, 'called': ['half-flush', 'kong'], 'note': 'At last'}",
        "{'type': 'win', 'winner': 'A', 'discarder': 'C', 'hand': {'sets': [{'tiles': '123456789m'}, {'tiles': '777z'}, {'tiles': '11z'}]}}");
    night.post("games/" + night.game() + "/finish", "").ok();
  }
}
