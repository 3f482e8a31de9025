package org.faanbook.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.UUID;
import org.faanbook.text.Language;
import org.faanbook.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds every page.
 *
 * @param trail the pages above this one
 * @param address the path and query that were asked for
 * @param head null outside clubs
 * @param indexed whether search engines may list it
 * @param live whether it refreshes itself when the club's log grows
 */
public record Frame(
    Message title,
    List<Link> trail,
    List<Link> tabs,
    String address,
    String url,
    Visitor visitor,
    @Nullable Head head,
    boolean indexed,
    boolean live) {
  /** The most tabs that fit across a phone. The menu of further tabs counts as one. */
  private static final int MAX_TABS_IN_SIGHT = 5;

  /**
   * The club, and the end of its log. Whoever keeps a copy of the hash can later prove that the log
   * was not altered.
   *
   * @param previewed whether a chat may show a preview of a link to the page
   * @param alerts what waits for an organiser; empty for anyone else
   */
  public record Head(
      UUID club,
      long events,
      String hash,
      boolean closed,
      boolean lent,
      boolean previewed,
      List<Link> alerts) {}

  /**
   * Who is looking, and what they may do here.
   *
   * @param name null unless signed in
   */
  public record Visitor(
      @Nullable String name,
      String csrfToken,
      Language language,
      boolean scorer,
      boolean organiser,
      boolean owner,
      boolean administrator) {}

  public Frame refreshing() {
    return new Frame(title, trail, tabs, address, url, visitor, head, indexed, true);
  }

  public Frame withTabs(List<Link> links) {
    return new Frame(title, trail, links, address, url, visitor, head, indexed, live);
  }

  public List<Link> tabsInSight() {
    return tabs.size() > MAX_TABS_IN_SIGHT ? tabs.subList(0, MAX_TABS_IN_SIGHT - 1) : tabs;
  }

  public List<Link> tabsInMenu() {
    return tabs.subList(tabsInSight().size(), tabs.size());
  }

  /** Whether the club refuses changes, because it is closed or lent. */
  public boolean readOnly() {
    return head != null && (head.closed || head.lent);
  }

  /** Whether the page should offer an organiser's changes. */
  public boolean editable() {
    return visitor.organiser && !readOnly();
  }

  public boolean isAt(Link tab) {
    return address.replaceFirst("\\?.*", "").equals(tab.path());
  }

  /** This address with one parameter set. */
  public String with(String parameter, Object value) {
    String rest = without(address, parameter);
    return rest + (rest.contains("?") ? "&" : "?") + parameter + "=" + value;
  }

  public String signIn() {
    return address.startsWith("/sign-in")
        ? address
        : "/sign-in?next=" + URLEncoder.encode(address, UTF_8);
  }

  /** An address without one of its query parameters. */
  public static String without(String address, String parameter) {
    return address.replaceAll("(?<=[?&])" + parameter + "=[^&]*&?", "").replaceFirst("[?&]$", "");
  }
}
