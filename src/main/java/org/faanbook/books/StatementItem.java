package org.faanbook.books;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.faanbook.books.rows.BookEntryRow;
import org.faanbook.books.rows.BookLineRow;
import org.faanbook.books.rows.PlayOnStatements;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.ledger.EntryKind;
import org.faanbook.ledger.Money;
import org.faanbook.ledger.Section;
import org.faanbook.ledger.Stake;
import org.faanbook.projection.PlayerRow;
import org.faanbook.rules.Points;
import org.faanbook.text.Fault;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * A competition or an entry on a player's statement. Positive is owed to the player.
 *
 * @param kind null for a competition
 * @param title the competition's name, or the entry's note
 */
public record StatementItem(
    Section section,
    @Nullable LocalDate date,
    @Nullable UUID competition,
    @Nullable EntryKind kind,
    boolean reversal,
    @Nullable String title,
    @Nullable Points points,
    @Nullable Stake stake,
    Money amount) {
  static final int PER_PAGE = 200;

  /** An adjustment is the difference of two sums, each rounded by less than one whole coin. */
  private static final BigDecimal MAX_ROUNDING = BigDecimal.valueOf(2);

  /** On a statement, or without one what waits for the next; column by column, oldest first. */
  public static List<StatementItem> of(PlayerRow player, @Nullable StatementRow statement) {
    if (statement != null && statement.withdrawnAt != null) {
      throw Fault.NOT_FOUND.because("statement.withdrawn-already");
    }
    List<StatementItem> items = new ArrayList<>();
    (statement == null
            ? PlayOnStatements.unstated(player.clubId, player.id)
            : PlayOnStatements.on(statement, PlayerRow.aliasesOf(player.id)))
        .forEach(played -> items.add(of(played)));
    BookLineRow.ofAccounts(PlayerRow.aliasesOf(player.id), statement == null ? null : statement.id)
        .stream()
        .collect(
            Collectors.groupingBy(booked -> booked.line().seq, TreeMap::new, Collectors.toList()))
        .values()
        .forEach(lines -> items.add(of(player.id, lines)));
    // A debt that was carried off a statement since withdrawn comes to nothing.
    items.removeIf(item -> item.kind == EntryKind.CARRIED_FORWARD && item.amount.signum() == 0);
    items.sort(Comparator.comparing(StatementItem::section));
    return items;
  }

  /** What it is, without its title. */
  public Message what() {
    Message what = kind == null ? section.label() : kind.label();
    return reversal ? Message.of("books.reversal-of", what) : what;
  }

  /** Whether the amount is more than its points explain, because the stake was amended. */
  public boolean restaked() {
    return section == Section.ADJUSTMENTS
        && points != null
        && stake != null
        && points
                .decimal()
                .multiply(stake.perPoint())
                .subtract(amount.amount())
                .abs()
                .compareTo(MAX_ROUNDING)
            > 0;
  }

  private static StatementItem of(PlayOnStatements.Played played) {

    return new StatementItem(
        played.section(),
        played.date(),
        played.competition(),
        null,
        false,
        played.name(),
        Points.of(played.points()),
        new Stake(played.stake()),
        new Money(played.amount()));
  }

  private static StatementItem of(UUID player, List<BookLineRow.Booked> lines) {
    BookEntryRow entry = lines.get(0).entry();
    BookLineRow first = lines.get(0).line();
    Money net = Money.sum(lines.stream().map(booked -> booked.line().posted().changeTo(player)));
    return new StatementItem(
        first.section, entry.date, null, entry.kind, first.reversal, entry.note(), null, null, net);
  }
}
