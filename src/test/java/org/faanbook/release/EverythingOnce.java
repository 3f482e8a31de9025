package org.faanbook.release;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Room;
import org.faanbook.testing.TournamentDay;

/** Makes every kind of event happen in a club. */
record EverythingOnce(Api api, String club) {
  void happen() {
    List<String> players =
        Stream.of("One", "Two", "三", "Four", "Five", "Double")
            .map(name -> api.post("clubs/" + club + "/players", "{'name': '" + name + "'}").id())
            .toList();
    Night night =
        new Night(api, club, "", "", players)
            .anotherCompetition("'rules': 'hkma', 'stake': '0.125'");
    playANight(night);
    SettlingOnce.happen(night);
    Room.atTable(night, 1);
    amendAndVoid(night.anotherCompetition("'rules': 'hkma', 'stake': '2'"));
    playHouseRules(night);
    SigningUpOnce.happen(night);
    CallingOnce.happen(night);
    keepHouse(night);
    holdATournament();
    startAPlannedTournament();
    importSheets();
    String early = night.post("clubs/" + club + "/statements", "{}").id();
    night.post("statements/" + early + "/withdraw", "{'reason': 'Too early'}").ok();
    night.post("clubs/" + club + "/statements", "{'title': 'The last'}").created();
    night.correct(1, "'replacement': " + Night.win('A', 'C', 7)).created();
    api.post("clubs/" + club + "/settings", "{'wholeCoins': true}").ok();
    api.post("clubs/" + club + "/close", "").ok();
    api.post("clubs/" + club + "/reopen", "").ok();
  }

  private static void playANight(Night night) {
    String game = "games/" + night.game();
    night.play(Night.win('A', 'B', 3), Night.win('C', 'D', 5));
    night
        .post(game + "/seat-swaps", "{'reason': 'Swapped', 'first': 'B', 'second': 'D'}")
        .created();
    night.post(game + "/chairs", "{'leaving': 'D', 'taking': 'F'}").ok();
    night.post(game + "/deal", "{'roundWind': 'south', 'dealer': 'B'}").ok();
    night.play(Night.win('F', 'A', 4));
    night.post(game + "/finish", "").ok();
    night.post(game + "/reopen", "").ok();
  }

  /** The second game stays void, so that a release holds a void as well as a restored one. */
  private static void amendAndVoid(Night night) {
    String competition = "competitions/" + night.competition();
    night.post(competition + "/attendance", "{'arrived': ['E']}").ok();
    night.play(Night.win('A', 'B', 6));
    night
        .post(competition + "/amend", "{'reason': 'Agreed', 'rules': {'base': 'hkma', 'cap': 4}}")
        .ok();
    for (String path : List.of("games/" + night.game(), competition)) {
      night.post(path + "/void", "{'reason': 'A trial'}").ok();
      night.post(path + "/restore", "{'reason': 'It was real'}").ok();
    }
    night.post("games/" + night.game() + "/finish", "").ok();
    Night second = night.anotherGame();
    second.play(Night.win('C', 'D', 3));
    second.post("games/" + second.game() + "/void", "{'reason': 'Entered twice'}").ok();
  }

  private void playHouseRules(Night night) {
    night
        .post(
            "clubs/" + club + "/side-buttons", "{'name': 'Kong', 'kind': 'each-pays', 'points': 2}")
        .ok();
    String game =
        "games/"
            + night
                .post(
                    "competitions/" + night.competition() + "/games",
                    "{'seats': ['A', 'B', 'C'], 'dropIn': true}")
                .id();
    night.post(game + "/hands", Night.win('B', 'C', 3)).created();
    night.post(game + "/hands/1/corrections", "{'reason': 'A slip', 'void': true}").created();
    night.post(game + "/hands/1/corrections", "{'reason': 'No slip', 'restore': true}").created();
    night
        .post(game + "/side-payments", "{'reason': 'Kong', 'points': {'A': 4, 'B': -2, 'C': -2}}")
        .created();
    String fine =
        night.post(game + "/side-payments", "{'reason': 'Fine', 'points': {'A': -1, 'B': 1}}").id();
    night.post("side-payments/" + fine + "/void", "{'reason': 'Forgiven'}").ok();
  }

  private void keepHouse(Night night) {
    String path = "clubs/" + club;
    api.post(path + "/settings", "{'timeZone': 'America/Vancouver'}").ok();
    api.post(path + "/rules", "{'rules': {'base': 'hkma', 'cap': 8}}").ok();
    api.post(
            path
                + "/seasons/"
                + api.post(
                        path + "/seasons",
                        "{'name': 'Gone', 'from': '2026-01-01', 'to': '2026-02-01'}")
                    .id()
                + "/remove",
            "")
        .ok();
    String season =
        api.post(path + "/seasons", "{'name': 'Kept', 'from': '2025-01-01', 'to': '2025-12-31'}")
            .id();
    api.post("seasons/" + season + "/amend", "{'name': 'Ladder', 'best': 3}").ok();
    api.post("players/" + night.players().get(0) + "/rename", "{'name': '𨋢'}").ok();
    night.post("players/" + night.players().get(5) + "/merge", "{'into': 'E'}").ok();
    api.post("players/" + night.players().get(1) + "/erase", "").ok();
    api.post(
            "entries/"
                + night.post(path + "/payments", "{'from': 'A', 'to': 'C', 'amount': '1.50'}").id()
                + "/reverse",
            "{'reason': 'Twice'}")
        .ok();
  }

  private TournamentDay tournament(String name) {
    String terms = "{'name': '" + name + "', 'kind': 'tournament'}";
    String id = api.post("clubs/" + club + "/competitions", terms).id();
    return new TournamentDay(api, club, id, new ArrayList<>());
  }

  private void holdATournament() {
    TournamentDay day = tournament("Cup");
    day.enter(9, ", 'team': 'Kowloon'");
    day.post("entrants/remove", "{'players': ['#9']}").ok();
    day.post("format", "{'tieBreaks': ['lots']}").ok();
    day.post("draft", "{'seating': 'swiss'}").ok();
    day.post("draft/discard", "").ok();
    day.seat("1 2 3 4", "5 6 7 8");
    List.of(1, 5, 6, 7).forEach(day::withdraw);
    String game = TournamentDay.games(day.draw("mend")).get(0);
    day.win(game, 8, 2, 3);
    day.post("entrants/substitute", "{'leaving': '#2', 'name': 'Substitute', 'fromHand': 1}").ok();
    String penalty =
        day.post("penalties", "{'player': '#3', 'points': 10, 'to': 'table', 'reason': 'Late'}")
            .id();
    day.post(
            "appeals/"
                + day.post("appeals", "{'entry': '" + penalty + "', 'reason': 'The lift'}").id()
                + "/decide",
            "{'upheld': true, 'reason': 'Stuck'}")
        .ok();
    day.totals(game, 64, -32, 0, -32);
    List.of("lots", "hide", "reveal", "finish").forEach(step -> day.post(step, "{}").ok());
    day.post("reopen", "{'reason': 'Once more'}").ok();
    day.post("finish", "").ok();
  }

  /** The clock is left paused, because a release's answers must not depend on the time. */
  private void startAPlannedTournament() {
    TournamentDay day = tournament("Plate");
    day.post("entrants", "{'names': ['Ada', 'Bo', 'Cyrus', 'Dai', 'Eve', 'Fung', 'Gus']}")
        .created();
    day.post("rounds", "{'seating': 'no-repeats', 'oddPlayers': 'fillers'}").created();
    day.post("clock", "{'action': 'start', 'minutes': 40}").ok();
    day.post("clock", "{'action': 'pause'}").ok();
  }

  private void importSheets() {
    String sheet = "Date,Mei,José,Peter,Wing\n2025-0%d-07,32,-32,0,0\n";
    api.post("clubs/" + club + "/imports/scores", sheet.formatted(2)).created();
    api.post(
            "imports/"
                + api.post("clubs/" + club + "/imports/scores", sheet.formatted(3)).id()
                + "/undo",
            "{}")
        .ok();
  }
}
