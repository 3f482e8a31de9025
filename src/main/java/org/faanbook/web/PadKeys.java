package org.faanbook.web;

import io.quarkus.qute.TemplateExtension;
import java.util.List;
import java.util.stream.Collectors;
import org.faanbook.text.Message;
import org.faanbook.tile.Group;
import org.faanbook.tile.Tile;

/** The keys of the tile pad, for its template. */
@TemplateExtension(namespace = "pad")
public final class PadKeys {
  private PadKeys() {}

  /** One suit's tiles, and the chows that they make. */
  public record KeyRow(List<Tile> tiles, List<ChowKey> chows) {}

  /** The key of the chow that starts at a tile. */
  public record ChowKey(Tile first) {
    public String ranks() {
      return Group.chow(first).tiles().stream()
          .map(tile -> Integer.toString(tile.rank()))
          .collect(Collectors.joining());
    }

    public Message label() {
      return Message.of("pad.chow-" + first.suit().letter(), ranks());
    }
  }

  static List<KeyRow> rows() {
    return Tile.PLAYING.stream()
        .map(Tile::suit)
        .distinct()
        .map(suit -> Tile.PLAYING.stream().filter(tile -> tile.suit() == suit).toList())
        .map(
            tiles ->
                new KeyRow(
                    tiles, tiles.stream().filter(Tile::startsChow).map(ChowKey::new).toList()))
        .toList();
  }
}
