package org.faanbook.play.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.faanbook.projection.HouseNames;
import org.faanbook.rules.Pattern;
import org.faanbook.rules.Rules;
import org.faanbook.scoring.Claim;
import org.faanbook.scoring.Reading;
import org.faanbook.scoring.Score;
import org.faanbook.tile.Group;
import org.faanbook.tile.Notation;
import org.jspecify.annotations.Nullable;

/** A win's faan, explained. */
public record ScoreView(
    @Schema(description = "After the cap.") int faan,
    int faanBeforeCap,
    boolean capped,
    @Schema(description = "A limit hand: it scores the cap and nothing else.") boolean limit,
    @Schema(description = "Counted at the table, not worked out from tiles.") boolean counted,
    List<PatternView> patterns,
    List<LeftOutView> leftOut,
    Reading.@Nullable Shape shape,
    @Schema(description = "The reading of the tiles that scored best.") List<SetView> sets) {
  private static final String HOUSE_ID =
      "Under rules with housePatterns, it may also be the id of one of those.";

  /** A pattern that counted. */
  public record PatternView(
      @Schema(ref = "Pattern", description = HOUSE_ID) String id,
      String name,
      String chinese,
      int faan,
      @Nullable String tiles) {}

  /** A pattern that the hand has, but that earned nothing. */
  public record LeftOutView(
      @Schema(ref = "Pattern", description = HOUSE_ID) String id,
      String name,
      String chinese,
      Score.Why why,
      @Nullable Pattern by,
      String explanation) {}

  /** A set or pair. */
  public record SetView(Group.Kind kind, String tiles, boolean exposed) {}

  /** A hand that was logged, whose house patterns have their names kept beside the log. */
  static ScoreView of(Score score, Claim claim) {
    return of(score, claim, HouseNames::of);
  }

  static ScoreView of(Score score, Claim claim, Rules rules) {
    return of(score, claim, award -> rules.housePattern(award.id()).orElseThrow().label());
  }

  private static ScoreView of(Score score, Claim claim, Function<Score.HouseAward, String> names) {
    List<PatternView> patterns =
        new ArrayList<>(score.patterns().stream().map(ScoreView::view).toList());
    List<LeftOutView> leftOut =
        new ArrayList<>(score.leftOut().stream().map(ScoreView::view).toList());
    for (Score.HouseAward award : score.housePatterns()) {
      String name = names.apply(award);
      Score.Why why = award.leftOut();
      if (why == null) {
        patterns.add(new PatternView(award.id(), name, name, award.faan(), null));
      } else {
        leftOut.add(
            new LeftOutView(award.id(), name, name, why, null, award.explanation().inEnglish()));
      }
    }
    Reading reading = score.reading();
    return new ScoreView(
        score.faan(),
        score.total(),
        score.capped(),
        score.limit(),
        claim instanceof Claim.Counted,
        patterns,
        leftOut,
        reading == null ? null : reading.shape(),
        reading == null ? List.of() : reading.groups().stream().map(ScoreView::view).toList());
  }

  private static PatternView view(Score.Award award) {
    Pattern pattern = award.pattern();
    String tiles = award.tiles().isEmpty() ? null : Notation.write(award.tiles());
    return new PatternView(
        pattern.id(), pattern.label().inEnglish(), pattern.chinese(), award.faan(), tiles);
  }

  private static LeftOutView view(Score.LeftOut left) {
    Pattern pattern = left.pattern();
    return new LeftOutView(
        pattern.id(),
        pattern.label().inEnglish(),
        pattern.chinese(),
        left.why(),
        left.by(),
        left.explanation().inEnglish());
  }

  private static SetView view(Group group) {
    return new SetView(group.kind(), Notation.write(group.tiles()), group.exposed());
  }
}
