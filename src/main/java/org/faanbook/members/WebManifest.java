package org.faanbook.members;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.faanbook.app.PagePath;
import org.faanbook.projection.ClubRow;

/** What a phone needs to put a member's page on its home screen, with one icon for each club. */
record WebManifest(
    String id,
    String name,
    @JsonProperty("start_url") String startUrl,
    String scope,
    String display,
    @JsonProperty("theme_color") String themeColor,
    @JsonProperty("background_color") String backgroundColor,
    List<Icon> icons) {
  private static final String FELT = "#124d38";

  record Icon(String src, String sizes, String type, String purpose) {
    static Icon of(int size) {
      return new Icon("/icon-" + size + ".png", size + "x" + size, "image/png", "any maskable");
    }
  }

  static WebManifest of(ClubRow club, String startPath) {
    return new WebManifest(
        PagePath.myPage(club.clubId),
        club.name,
        startPath,
        "/",
        "standalone",
        FELT,
        FELT,
        List.of(Icon.of(192), Icon.of(512)));
  }
}
