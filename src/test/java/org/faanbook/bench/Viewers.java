package org.faanbook.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.zip.GZIPInputStream;

/** Viewers who follow a tournament's pages as the pages' script does, while hands arrive. */
public final class Viewers {
  private static final int VIEWERS = 2_000;
  private static final long SECOND = 1_000_000_000;

  /** Two a second, as if every table finished a hand each minute. */
  private static final long BETWEEN_HANDS = SECOND / 2;

  /** The viewers arrive during the first half of these. */
  private static final int WARM_UP_HANDS = 120;

  private static final int HANDS = WARM_UP_HANDS + 6 * (int) Load.SPELL.toSeconds();
  private static final Pattern POLL =
      Pattern.compile("id=\"(?:live|now)\"[^>]* hx-get=\"([^\"]*since=(\\d+))");

  private final AtomicLongArray sentAt = new AtomicLongArray(HANDS);
  private final AtomicInteger errors = new AtomicInteger();
  private final Map<Long, Poll> pollsByChecksum = new ConcurrentHashMap<>();
  private final Rig rig;
  private final Hall hall;
  private final int firstHand;
  private final long firstSeq;
  private final long start;

  /**
   * One phone.
   *
   * @param player whose hands its page shows, or null for everybody's
   */
  private record Phone(String page, String player, String cookie) {}

  private record Poll(String address, long seq) {}

  private Viewers(Rig rig, Hall hall) throws IOException {
    this.rig = rig;
    this.hall = hall;
    firstHand = hall.handsPlayed();
    try (Wire wire = rig.anyone("Accept-Encoding: gzip")) {
      firstSeq = pollOf(wire.get(hall.page).expect(200).body()).seq();
    }
    start = System.nanoTime();
  }

  /** The argument is {@code standings}, {@code own}, or neither for both. */
  public static void main(String[] arguments) throws Exception {
    try (Rig rig = new Rig()) {
      Hall hall = Hall.inSecondRound(rig, Hall.FULL);
      if (!List.of(arguments).contains("standings")) {
        List<Phone> phones = ownPages(rig, hall);
        Rig.say("Each on their own seat or page, and half of them members:");
        new Viewers(rig, hall).run(phones);
      }
      if (!List.of(arguments).contains("own")) {
        Rig.say("All on the standings:");
        new Viewers(rig, hall).run(Collections.nCopies(VIEWERS, new Phone(hall.page, null, "")));
      }
      Rig.say("Peak resident memory: %s", rig.peakMemory());
    }
  }

  /**
   * For each player: their seat and their public page as a visitor, their seat and My page as a
   * member.
   */
  private static List<Phone> ownPages(Rig rig, Hall hall) throws IOException {
    List<Phone> phones = new ArrayList<>();
    try (Wire wire = rig.administrator()) {
      for (int index = 0; phones.size() < VIEWERS; index++) {
        String player = hall.players.get(index);
        String seat =
            hall.page + "/seats?name=" + URLEncoder.encode(Table.nameOf(index + 1), UTF_8);
        phones.add(new Phone(seat, player, ""));
        phones.add(new Phone("/players/" + player, player, ""));
        for (String page : List.of(seat, "/clubs/" + hall.club + "/me")) {
          String token =
              wire.post("players/" + player + "/member-links", "")
                  .expect(201)
                  .json()
                  .get("token")
                  .asText();
          phones.add(new Phone(page, player, "faanbook-member=" + token));
        }
      }
    }
    return phones;
  }

  private void run(List<Phone> phones) throws Exception {
    List<Callable<long[]>> work = new ArrayList<>(List.of(this::play));
    IntStream.range(0, VIEWERS)
        .forEach(viewer -> work.add(() -> follow(viewer, phones.get(viewer))));
    List<long[]> results = Load.inThreads(work);
    long[] delays = results.stream().skip(1).flatMapToLong(LongStream::of).toArray();
    Rig.say(
        "%,d viewers, %d hands, %d errors; %.2f%% of %,d seen within 3 s; median %.0f ms, p99 %.0f ms",
        VIEWERS,
        HANDS - WARM_UP_HANDS,
        errors.get(),
        100.0 * LongStream.of(delays).filter(delay -> delay <= 3 * SECOND).count() / delays.length,
        delays.length,
        Load.millisAt(50, LongStream.of(delays)),
        Load.millisAt(99, LongStream.of(delays)));
    double full = Load.millisAt(50, LongStream.of(results.get(0)).skip(WARM_UP_HANDS));
    long[] alone = new long[30];
    for (int hand = 0; hand < alone.length; hand++) {
      TimeUnit.NANOSECONDS.sleep(BETWEEN_HANDS);
      alone[hand] = Load.time(hall::logHand);
    }
    double empty = Load.millisAt(50, LongStream.of(alone));
    Rig.say(
        "Logging a hand: median %.1f ms, and %.1f ms in the empty hall: %.2f",
        full, empty, full / empty);
  }

  private long[] play() throws Exception {
    long[] took = new long[HANDS];
    for (int hand = 0; hand < HANDS; hand++) {
      sleepUntil(start + hand * BETWEEN_HANDS);
      sentAt.set(hand, System.nanoTime());
      took[hand] = Load.time(hall::logHand);
    }
    return took;
  }

  /**
   * Returns, for each hand that the page shows, how long after it was sent the phone had it. One
   * never seen counts as for ever.
   */
  private long[] follow(int viewer, Phone phone) throws InterruptedException {
    long[] delays = new long[HANDS];
    Arrays.fill(delays, Long.MAX_VALUE);
    long end = start + HANDS * BETWEEN_HANDS + 4 * SECOND;
    long due = start + WARM_UP_HANDS * BETWEEN_HANDS / 2 * viewer / VIEWERS;
    sleepUntil(due);
    String language = viewer % 3 == 0 ? "zh-HK" : "en";
    try (Wire wire =
        rig.anyone(
            "Accept-Encoding: gzip", "Accept-Language: " + language, "Cookie: " + phone.cookie())) {
      Poll poll = new Poll(phone.page(), firstSeq);
      for (int seen = 0; System.nanoTime() < end; ) {
        Wire.Answer answer = wire.get(poll.address());
        if (answer.status() == 200) {
          poll = pollOf(answer.body());
        } else if (answer.status() != 204) {
          errors.incrementAndGet();
        }
        for (; seen < poll.seq() - firstSeq; seen++) {
          delays[seen] = System.nanoTime() - sentAt.get(seen);
        }
        due += ((System.nanoTime() - due) / SECOND + 1) * SECOND;
        sleepUntil(due);
      }
    } catch (IOException failure) {
      errors.incrementAndGet();
    }
    return IntStream.range(WARM_UP_HANDS, HANDS)
        .filter(
            hand ->
                phone.player() == null
                    || hall.seatsOfHand(firstHand + hand).contains(phone.player()))
        .mapToLong(hand -> delays[hand])
        .toArray();
  }

  /**
   * Each version of a page is unpacked once, and known again by gzip's own checksum. Phones have
   * their own processors.
   */
  private Poll pollOf(byte[] page) {
    return pollsByChecksum.computeIfAbsent(
        ByteBuffer.wrap(page).getLong(page.length - Long.BYTES),
        checksum -> {
          try (InputStream html = new GZIPInputStream(new ByteArrayInputStream(page))) {
            Matcher poll = POLL.matcher(new String(html.readAllBytes(), UTF_8));
            poll.find();
            return new Poll(poll.group(1).replace("&amp;", "&"), Long.parseLong(poll.group(2)));
          } catch (IOException unreadable) {
            throw new IllegalStateException(unreadable);
          }
        });
  }

  private static void sleepUntil(long moment) throws InterruptedException {
    TimeUnit.NANOSECONDS.sleep(moment - System.nanoTime());
  }
}
