package org.faanbook.clubs;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.faanbook.app.Basis;
import org.faanbook.app.ClubWriter;
import org.faanbook.club.ClubEvent;
import org.faanbook.club.Event;
import org.faanbook.journal.EventsOfType;
import org.faanbook.journal.KeptText;
import org.faanbook.journal.LoggedEvent;
import org.faanbook.journal.StoredJson;
import org.faanbook.ledger.SettlingEvent;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.Rebuild;
import org.faanbook.text.Coded;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;
import org.jspecify.annotations.Nullable;

/**
 * What erasing a player would change. Their own names always go, and so does how they liked to be
 * paid. Other texts that hold one of those names change as the owner chooses: by default, the notes
 * and reasons of events about the player.
 */
public final class Erasure {
  private static final List<String> NOTE_FIELDS = List.of("noteText", "reasonText", "rulingText");

  private final PlayerRow player;
  private final String mark;
  private final List<UUID> leftByImports;
  private final Set<UUID> ids = new HashSet<>();
  private final List<KeptText> ownNames = new ArrayList<>();
  private final Set<UUID> waysToPay;
  private final Set<String> spellings;
  private final PlayerReceipts receipts;
  private final Mentions mentions;
  private final List<TextWithName> texts = new ArrayList<>();

  /**
   * What a text is. A name is that of the club, or of a competition, a season, a venue, a pattern
   * or a button.
   */
  public enum TextKind implements Coded {
    NOTE,
    TITLE,
    TEAM,
    NAME
  }

  /**
   * A text that holds the player's name.
   *
   * @param erased how it would read; unchanged if the name is only part of another player's
   * @param changes whether it would be changed
   */
  public record TextWithName(
      UUID id, TextKind kind, LocalDate date, String text, String erased, boolean changes) {
    public boolean canChange() {
      return !erased.equals(text);
    }
  }

  public Erasure(UUID id) {
    player = PlayerRow.get(id);
    mark = markOf(id);
    ids.addAll(PlayerRow.aliasesOf(id));
    List<KeptText> allNames = KeptText.playersNamesIn(player.clubId);
    // Importing a sheet, undoing that and importing it again leaves the same name on a second
    // player.
    Set<String> keys =
        allNames.stream()
            .filter(name -> ids.contains(name.player))
            .map(name -> TypedText.nameKey(name.text))
            .collect(Collectors.toSet());
    leftByImports =
        PlayerRow.leftByImports(player.clubId).stream()
            .filter(left -> !left.id.equals(id) && keys.contains(left.nameKey))
            .map(left -> left.id)
            .toList();
    ids.addAll(leftByImports);
    List<String> otherNames = new ArrayList<>();
    for (KeptText name : allNames) {
      if (ids.contains(name.player)) {
        ownNames.add(name);
      } else {
        otherNames.add(name.text);
      }
    }
    receipts = new PlayerReceipts(player.clubId, ids);
    spellings = new HashSet<>(receipts.matchedSpellings());
    ownNames.forEach(name -> spellings.add(name.text));
    spellings.remove(mark);
    mentions = new Mentions(spellings, otherNames);
    waysToPay =
        EventsOfType.in(player.clubId, SettlingEvent.PayBySet.class).stream()
            .filter(set -> ids.contains(set.player()))
            .flatMap(set -> Stream.ofNullable(set.noteText()))
            .collect(Collectors.toSet());
    EventSubjects subjects = new EventSubjects(player.clubId);
    for (KeptText kept : KeptText.otherTextsIn(player.clubId)) {
      if (mentions.occurIn(kept.text) && !waysToPay.contains(kept.id)) {
        texts.add(describe(kept, subjects));
      }
    }
  }

  /** What stands in place of the name, such as #3f9a. */
  public String mark() {
    return mark;
  }

  public String basis() {
    return Basis.of(player.id, player.name, ids.stream().sorted().toList(), texts);
  }

  /** Lists the texts that hold the name. Without a choice, each changes as it would by default. */
  public List<TextWithName> texts(@Nullable List<UUID> chosen) {
    if (chosen == null) {
      return List.copyOf(texts);
    }
    Set<UUID> wanted = new HashSet<>(chosen);
    List<TextWithName> listed =
        texts.stream()
            .map(
                each ->
                    new TextWithName(
                        each.id,
                        each.kind,
                        each.date,
                        each.text,
                        each.erased,
                        wanted.contains(each.id) && each.canChange()))
            .toList();
    listed.forEach(each -> wanted.remove(each.id));
    if (!wanted.isEmpty()) {
      throw Fault.BAD_VALUE.at("texts", "erase.unknown-text");
    }
    return listed;
  }

  /** The writer must have been opened before this erasure was worked out. */
  void carryOut(ClubWriter writer, @Nullable List<UUID> chosen) {
    List<TextWithName> changing = texts(chosen).stream().filter(TextWithName::changes).toList();
    changing.forEach(each -> KeptText.<KeptText>findById(each.id).text = each.erased);
    ownNames.forEach(name -> name.text = mark);
    Set<String> changed = new HashSet<>(KeptText.read(waysToPay).values());
    changing.forEach(each -> changed.add(each.text));
    waysToPay.forEach(id -> KeptText.<KeptText>findById(id).text = mark);
    receipts.forget(spellings, mentions, changed);
    leftByImports.forEach(
        left ->
            writer.write(new ClubEvent.PlayerErased(left, writer.keepName(left, markOf(left)))));
    writer.write(new ClubEvent.PlayerErased(player.id, writer.keepName(player.id, mark)));
    // Projections hold copies of these names, whereas they read every other text by its id.
    if (changing.stream().anyMatch(each -> each.kind == TextKind.NAME)) {
      writer.flush();
      Rebuild.of(writer.club(), (logged, event) -> {});
    }
  }

  private TextWithName describe(KeptText kept, EventSubjects subjects) {
    LoggedEvent logged = LoggedEvent.findById(new LoggedEvent.PrimaryKey(kept.clubId, kept.seq));
    TextKind kind = kindOf(kept, logged);
    String erased = mentions.replace(kept.text, mark);
    boolean byDefault =
        kind == TextKind.NOTE
            && !erased.equals(kept.text)
            && subjects.of(logged.event()).stream().anyMatch(ids::contains);
    LocalDate date = LocalDate.ofInstant(logged.recordedAt, ClubRow.get(kept.clubId).timeZone);
    return new TextWithName(kept.id, kind, date, kept.text, erased, byDefault);
  }

  /** A text is known by the field of its event that holds its id, as {@link Event} describes. */
  private static TextKind kindOf(KeptText kept, LoggedEvent logged) {
    if (!kept.remark) {
      return TextKind.NAME;
    }
    JsonNode event = StoredJson.read(logged.body, JsonNode.class);
    Predicate<String> holdsIt = field -> event.findValuesAsText(field).contains(kept.id.toString());
    if (NOTE_FIELDS.stream().anyMatch(holdsIt)) {
      return TextKind.NOTE;
    }
    if (holdsIt.test("nameText")) {
      return TextKind.NAME;
    }
    return holdsIt.test("titleText") ? TextKind.TITLE : TextKind.TEAM;
  }

  private static String markOf(UUID player) {
    return "#" + player.toString().substring(0, 4);
  }
}
