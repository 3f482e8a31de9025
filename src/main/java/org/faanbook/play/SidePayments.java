package org.faanbook.play;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.app.ClubWriter;
import org.faanbook.game.Expected;
import org.faanbook.game.GameEvent;
import org.faanbook.game.SideButtonsSet;
import org.faanbook.journal.Author;
import org.faanbook.journal.KeptText;
import org.faanbook.projection.NotFound;
import org.faanbook.projection.SideButtonsRow;
import org.faanbook.projection.SidePaymentRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.faanbook.text.TypedText;

/** Making and voiding side payments, and choosing the buttons with which tables enter them. */
@ApplicationScoped
@Transactional
public class SidePayments {
  /** More buttons than this would not fit on a phone. */
  public static final int MAX_BUTTONS = 12;

  private static final int MAX_BUTTON_POINTS = 1_000_000;

  private final Games games;

  SidePayments(Games games) {
    this.games = games;
  }

  /** A side payment that a table can enter with a tap. */
  public record NewSideButton(
      String name,
      @Schema(
              description =
                  "Who pays, once the table has named a player: each other player pays them, they pay each other player, or one other player pays them.")
          SideButtonsSet.SidePayers kind,
      @Schema(description = "What each payer pays to each receiver.") Points points) {}

  /** One of a club's buttons. */
  public record SideButton(UUID id, String name, SideButtonsSet.SidePayers kind, Points points) {}

  /** Returns the new side payment's id. */
  public UUID pay(
      UUID id, String reason, Map<UUID, Points> points, Expected expected, Author author) {
    ClubWriter writer = Games.open(id, author);
    UUID reasonText = writer.keepRemark(TypedText.reason("reason", reason));
    GameEvent.SidePaid paid =
        games.load(id).payOnTheSide(UUID.randomUUID(), reasonText, points, expected);
    writer.write(paid);
    return paid.payment().id();
  }

  public void voidPayment(UUID payment, String reason, Expected expected, Author author) {
    UUID game = SidePaymentRow.get(payment).gameId;
    ClubWriter writer = Games.open(game, author);
    UUID reasonText = writer.keepRemark(TypedText.reason("reason", reason));
    writer.write(games.load(game).voidSidePayment(payment, reasonText, expected));
  }

  public void addButton(UUID club, NewSideButton asked, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    String name = TypedText.name("name", asked.name());
    if (asked.points().signum() <= 0
        || asked.points().compareTo(Points.of(MAX_BUTTON_POINTS)) > 0) {
      throw Fault.BAD_VALUE.at("points", "side.button-points", MAX_BUTTON_POINTS);
    }
    if (buttonsOf(club).stream()
        .anyMatch(each -> TypedText.nameKey(each.name()).equals(TypedText.nameKey(name)))) {
      throw Fault.BAD_VALUE.at("name", "side.button-name-taken", name);
    }
    List<SideButtonsSet.Button> buttons = new ArrayList<>(SideButtonsRow.of(club));
    if (buttons.size() >= MAX_BUTTONS) {
      throw Fault.LIMIT_REACHED.because("side.too-many-buttons", MAX_BUTTONS);
    }
    buttons.add(
        new SideButtonsSet.Button(
            UUID.randomUUID(), writer.keepRemark(name), asked.kind(), asked.points()));
    writer.write(new SideButtonsSet(buttons));
  }

  public void removeButton(UUID club, UUID button, Author author) {
    ClubWriter writer = ClubWriter.open(club, author);
    List<SideButtonsSet.Button> buttons = new ArrayList<>(SideButtonsRow.of(club));
    if (!buttons.removeIf(each -> each.id().equals(button))) {
      throw NotFound.error();
    }
    writer.write(new SideButtonsSet(buttons));
  }

  public static List<SideButton> buttonsOf(UUID club) {
    List<SideButtonsSet.Button> buttons = SideButtonsRow.of(club);
    Map<UUID, String> names =
        KeptText.read(
            buttons.stream().map(SideButtonsSet.Button::nameText).collect(Collectors.toSet()));
    return buttons.stream()
        .map(
            each ->
                new SideButton(
                    each.id(),
                    requireNonNull(names.get(each.nameText())),
                    each.kind(),
                    each.points()))
        .toList();
  }
}
