package org.faanbook.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.faanbook.testing.Api;
import org.faanbook.testing.Night;
import org.faanbook.testing.Reply;

/** Does things to one club by chance, over HTTP, and does the same to a {@link NaiveClub}. */
final class Simulation {

  /** With fewer hands than the twelve deals of a game of three, no replay can run past its end. */
  private static final int MAX_HANDS = 11;

  private static final int RACERS = 4;

  final NaiveClub model = new NaiveClub();
  final Night club;
  private final SignUpSimulation signUps;
  final Random random;
  final Auditor auditor;

  private final List<Sent> sent = new ArrayList<>();

  private record Sent(String key, String path, String body, String answer) {}

  Simulation(Api api, long seed) {
    random = new Random(seed);
    club =
        Night.start(api, "'rules': 'hkma', 'stake': '0.25'", "link", "A", "B", "C", "D", "E", "F");
    String saturday =
        club.post(
                "clubs/" + club.club() + "/competitions",
                "{'name': 'Saturday', 'rules': 'hkma', 'stake': '2'}")
            .id();
    model.competitions.add(new NaiveClub.Competition(club.competition(), 25));
    model.competitions.add(new NaiveClub.Competition(saturday, 200));
    model.games.add(
        new NaiveClub.Game(club.game(), model.competitions.get(0), List.of(0, 1, 2, 3), false));
    auditor = new Auditor(club, model);
    signUps = new SignUpSimulation(club, seed);
  }

  void run(int steps) {
    HouseDoings house = new HouseDoings(this);
    LoanSimulation loans = new LoanSimulation(club);
    List<Runnable> doings =
        List.of(
            house::payOnTheSide,
            house::payOnTheSide,
            house::voidSidePayment,
            house::changeChair,
            house::undoAndRestore,
            house::finishGame,
            house::amend,
            house::voidOrRestoreGame,
            house::voidAndRestoreNight,
            this::startGame,
            this::log,
            this::log,
            this::log,
            this::log,
            this::log,
            this::log,
            this::log,
            this::replace,
            this::strike,
            this::insert,
            this::swapSeats,
            this::pay,
            this::pay,
            this::reversePayment,
            this::close,
            this::settleOneNight,
            this::withdrawStatement,
            this::payAllThatIsAsked,
            this::retry,
            this::retry,
            this::raceForOneHand,
            this::raceOneRequest,
            this::startGame);
    for (int step = 1; step <= steps; step++) {
      (step % 50 == 25 ? (Runnable) this::rebuildWhileLogging : any(doings)).run();
      if (step % 3 == 0) {
        signUps.step();
      }
      if (step % 20 == 10) {
        loans.step();
      }
      auditor.checkTotals();
    }
    auditor.checkEverything();
    settleUp();
  }

  private NaiveClub.Game startGame() {
    List<Integer> players = new ArrayList<>(IntStream.range(0, NaiveClub.PLAYERS).boxed().toList());
    Collections.shuffle(players, random);
    List<Integer> chairs = List.copyOf(players.subList(0, 3 + random.nextInt(2)));
    boolean dropIn = random.nextBoolean();
    NaiveClub.Competition competition = any(model.competitions);
    String id =
        send(
                "competitions/" + competition.id + "/games",
                "{'seats': %s, 'dropIn': %b}"
                    .formatted(chairs.stream().map(Simulation::name).toList(), dropIn))
            .id();
    model.games.add(new NaiveClub.Game(id, competition, chairs, dropIn));
    return model.games.get(model.games.size() - 1);
  }

  private void log() {
    NaiveClub.Game game = gameWithRoom();
    NaiveClub.Hand hand = deal(game.chairs);
    send(hands(game), next(game, hand)).created();
    add(game, hand);
  }

  private void replace() {
    correct(
        (game, index) -> {
          game.hands.set(index, deal(game.hands.get(index).chairs()));
          return "'replacement': {" + fields(game.hands.get(index)) + "}";
        });
  }

  private void strike() {
    correct(
        (game, index) -> {
          game.hands.remove((int) index);
          return "'void': true";
        });
  }

  private void insert() {
    correct(
        (game, index) -> {
          game.hands.add(index, deal(game.hands.get(index).chairs()));
          return "'insertBefore': {" + fields(game.hands.get(index)) + "}";
        });
  }

  private void correct(BiFunction<NaiveClub.Game, Integer, String> change) {
    NaiveClub.Game game = gameWithRoom();
    if (!game.hands.isEmpty()) {
      int index = random.nextInt(game.hands.size());
      send(
              hands(game) + "/" + (index + 1) + "/corrections",
              "{'reason': 'x', 'laterHands': 'replay', 'version': "
                  + game.version++
                  + ", "
                  + change.apply(game, index)
                  + "}")
          .created();
    }
  }

  private void swapSeats() {
    NaiveClub.Game game = anyCounted();
    int chairs = game.chairs.size();
    int chair = random.nextInt(chairs);
    int first = game.chairs.get(chair);
    int second = game.chairs.get((chair + 1 + random.nextInt(chairs - 1)) % chairs);
    int together = game.hands.size();
    while (together > 0
        && game.hands.get(together - 1).chairs().containsAll(List.of(first, second))) {
      together--;
    }
    int fromHand = 1 + together + random.nextInt(game.hands.size() - together + 1);
    send(
            "games/" + game.id + "/seat-swaps",
            "{'reason': 'x', 'first': %s, 'second': %s, 'fromHand': %d}"
                .formatted(name(first), name(second), fromHand))
        .created();
    game.swap(first, second, fromHand);
    game.version++;
  }

  private void pay() {
    int from = random.nextInt(NaiveClub.PLAYERS);
    int to = (from + 1 + random.nextInt(NaiveClub.PLAYERS - 1)) % NaiveClub.PLAYERS;
    pay(from, to, 1 + random.nextInt(30_000));
  }

  private void pay(int from, int to, long cents) {
    String id =
        send(
                "clubs/" + club.club() + "/payments",
                "{'from': %s, 'to': %s, 'amount': '%s'}"
                    .formatted(name(from), name(to), BigDecimal.valueOf(cents, 2)))
            .id();
    model.payments.add(new NaiveClub.Payment(id, from, to, cents));
  }

  /** Whatever a player is asked for, and by whom, they hand it all to one other player. */
  private void payAllThatIsAsked() {
    int payer = random.nextInt(NaiveClub.PLAYERS);
    long cents = auditor.askedOf(payer);
    if (cents > 0) {
      pay(payer, (payer + 1 + random.nextInt(NaiveClub.PLAYERS - 1)) % NaiveClub.PLAYERS, cents);
      assertThat(auditor.askedOf(payer)).as("asked for money that was paid").isZero();
    }
  }

  /** Everyone settles with the first player, whatever the statements say. */
  private void settleUp() {
    for (int player = 1; player < NaiveClub.PLAYERS; player++) {
      long cents = model.balanceCents(player);
      if (cents != 0) {
        pay(cents < 0 ? player : 0, cents < 0 ? 0 : player, Math.abs(cents));
      }
    }
    auditor.checkNothingIsAsked();
  }

  private void settleOneNight() {
    auditor.checkNight(
        send(
            "clubs/" + club.club() + "/statements",
            "{'competition': '" + any(model.competitions).id + "'}"));
  }

  private void withdrawStatement() {
    auditor
        .takeLatest()
        .ifPresent(id -> send("statements/" + id + "/withdraw", "{'reason': 'x'}").ok());
  }

  /** The first two players are left out, so that the play on their statements is always checked. */
  private void reversePayment() {
    List<NaiveClub.Payment> reversible =
        model.payments.stream().filter(each -> each.from() > 1 && each.to() > 1).toList();
    if (!reversible.isEmpty()) {
      NaiveClub.Payment payment = any(reversible);
      model.payments.remove(payment);
      model.partiesToReversals.addAll(List.of(payment.from(), payment.to()));

      assertThat(send("entries/" + payment.id() + "/reverse", "{'reason': 'x'}").status())
          .isIn(200, 201);
    }
  }

  private void close() {
    auditor.checkClosing(send("clubs/" + club.club() + "/statements", "{}"));
  }

  private void retry() {
    if (!sent.isEmpty()) {
      Sent earlier = any(sent);
      assertThat(post(earlier.key, earlier.path, earlier.body).text())
          .as("a retry's answer")
          .isEqualTo(earlier.answer);
    }
  }

  /** Several phones log different hands under one number. */
  private void raceForOneHand() {
    NaiveClub.Game game = gameWithRoom();
    List<NaiveClub.Hand> rivals = Stream.generate(() -> deal(game.chairs)).limit(RACERS).toList();
    List<Integer> statuses =
        Api.race(RACERS, racer -> club.post(hands(game), next(game, rivals.get(racer)))).stream()
            .map(Reply::status)
            .toList();
    assertThat(statuses).as("a race's answers").containsExactlyInAnyOrder(201, 409, 409, 409);
    add(game, rivals.get(statuses.indexOf(201)));
  }

  /** One phone sends a hand again before its first try has been answered. */
  private void raceOneRequest() {
    NaiveClub.Game game = gameWithRoom();
    NaiveClub.Hand hand = deal(game.chairs);
    String key = UUID.randomUUID().toString();
    assertThat(
            Api.race(RACERS, racer -> post(key, hands(game), "{" + fields(hand) + "}")).stream()
                .map(Reply::id)
                .distinct())
        .as("a retry's answer")
        .hasSize(1);
    add(game, hand);
  }

  private void rebuildWhileLogging() {
    NaiveClub.Game game = gameWithRoom();
    NaiveClub.Hand hand = deal(game.chairs);
    List<Reply> replies =
        Api.race(
            2,
            racer ->
                racer == 0
                    ? club.post("admin/rebuild?club=" + club.club(), "")
                    : club.post(hands(game), next(game, hand)));
    replies.get(0).ok();
    replies.get(1).created();
    add(game, hand);
  }

  /** Any game that can be changed, even a finished one. */
  NaiveClub.Game anyCounted() {
    List<NaiveClub.Game> counted = model.counted().toList();
    return counted.isEmpty() ? startGame() : any(counted);
  }

  NaiveClub.Game gameWithRoom() {
    NaiveClub.Game game =
        any(model.games.subList(Math.max(0, model.games.size() - 3), model.games.size()));
    boolean hasRoom = game.dropIn || game.hands.size() < MAX_HANDS;
    return hasRoom && game.counts() && !game.finished ? game : startGame();
  }

  private NaiveClub.Hand deal(List<Integer> chairs) {
    int winner = any(chairs);
    int other = any(chairs);
    return random.nextInt(8) == 0
        ? new NaiveClub.Hand(chairs, -1, -1, 0)
        : new NaiveClub.Hand(chairs, winner, other == winner ? -1 : other, 3 + random.nextInt(8));
  }

  Reply send(String path, String body) {
    String key = UUID.randomUUID().toString();
    Reply reply = post(key, path, body);
    if (reply.status() < 300) {
      sent.add(new Sent(key, path, body, reply.text()));
    }
    return reply;
  }

  private Reply post(String key, String path, String body) {
    return club.as(club.api().keyed(key)).post(path, body);
  }

  <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static void add(NaiveClub.Game game, NaiveClub.Hand hand) {
    game.hands.add(hand);
    game.version++;
  }

  private static String hands(NaiveClub.Game game) {
    return "games/" + game.id + "/hands";
  }

  private static String next(NaiveClub.Game game, NaiveClub.Hand hand) {
    return "{'number': %d, 'version': %d, %s}"
        .formatted(game.hands.size() + 1, game.version, fields(hand));
  }

  private static String fields(NaiveClub.Hand hand) {
    return hand.winner() < 0
        ? "'type': 'draw'"
        : "'type': 'win', 'winner': %s, %s, 'faan': %d"
            .formatted(
                name(hand.winner()),
                hand.discarder() < 0
                    ? "'selfDraw': true"
                    : "'discarder': " + name(hand.discarder()),
                hand.faan());
  }

  static String name(int player) {
    return "'" + (char) ('A' + player) + "'";
  }
}
