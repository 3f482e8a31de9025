package org.faanbook.web;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Objects;
import java.util.UUID;
import org.faanbook.app.PagePath;
import org.faanbook.projection.CompetitionRow;
import org.faanbook.rules.Curve;
import org.faanbook.rules.Preset;
import org.faanbook.rules.Rules;
import org.faanbook.rules.Tariff;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/** A competition in a line or two. It leaves out the stake, which is not for everyone. */
public record CompetitionModel(
    UUID id,
    String name,
    String path,
    Message kind,
    LocalDate date,
    int games,
    int importedHands,
    Message rules,
    @Nullable String voidReason,
    @Nullable LocalTime startsAt,
    @Nullable String venue,
    boolean signUp) {

  public static CompetitionModel of(CompetitionRow row) {
    return new CompetitionModel(
        row.id,
        row.name,
        PagePath.competition(row.id),
        Message.of("competition." + row.kind.id()),
        row.date,
        row.games - row.voidedGames,
        Objects.requireNonNullElse(row.importedHands, 0),
        summary(row.rules()),
        row.voidReason().orElse(null),
        row.startsAt,
        row.venue,
        row.signUp);
  }

  public static Message summary(Rules rules) {
    Preset base = Preset.named(rules.base());
    boolean unchanged = base.rules().withDealerStays(rules.dealerStays()).equals(rules);
    Tariff tariff = rules.tariff();
    return Message.of(
        "competition.rules",
        unchanged ? base.label() : Message.of("competition.house-rules", base.label()),
        rules.minimum(),
        rules.cap(),
        Message.of(
            "curve." + (tariff.curve() instanceof Curve.Named named ? named.id() : "literal")),
        Message.of("payment." + tariff.payment().id()));
  }
}
