package org.faanbook.access;

import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.enterprise.context.RequestScoped;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.faanbook.journal.Author;
import org.faanbook.projection.ClubRow;
import org.faanbook.text.Language;
import org.jspecify.annotations.Nullable;

/** Whoever sent this request, and what they may do with the thing that it names. */
@RequestScoped
public class Viewer {
  private Caller caller = Caller.NOBODY;
  private @Nullable Scope scope;
  private Language language = Language.ENGLISH;

  public void identify(Caller caller) {
    this.caller = caller;
  }

  public void enter(Scope scope) {
    this.scope = scope;
  }

  public void speak(Language language) {
    this.language = language;
  }

  public Caller caller() {
    return caller;
  }

  public Language language() {
    return language;
  }

  public Locale locale() {
    return language.locale();
  }

  public Optional<Scope> scope() {
    return Optional.ofNullable(scope);
  }

  public Optional<UUID> club() {
    return Optional.ofNullable(scope).map(Scope::club);
  }

  /** The name of the person, if the caller has signed in. */
  public @Nullable String name() {
    return caller instanceof Caller.SignedIn person ? person.name() : null;
  }

  /** The player whom the caller is known as in this club, after any merges. */
  public Optional<UUID> member() {
    return membership().map(Member::player);
  }

  public Optional<Member> membership() {
    return caller.phone().member(scope);
  }

  /** Who the caller is known as in each club, the latest first. */
  public List<Member> memberships() {
    return List.copyOf(caller.phone().members().values());
  }

  public boolean may(Right right) {
    return caller.may(right, scope);
  }

  public String credential() {
    return caller.credential(scope);
  }

  public Author author() {
    return Author.now(caller.author(scope));
  }

  public PanacheQuery<ClubRow> closedClubs() {
    return ClubRow.listedClosed(caller.clubs(), may(Right.ADMINISTER));
  }

  public PanacheQuery<ClubRow> clubs() {
    return ClubRow.listed(caller.clubs(), may(Right.ADMINISTER));
  }
}
