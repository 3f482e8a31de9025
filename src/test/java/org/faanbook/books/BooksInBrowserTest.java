package org.faanbook.books;

import static org.assertj.core.api.Assertions.assertThat;
import static org.faanbook.testing.Night.win;

import io.quarkus.test.junit.QuarkusTest;
import org.faanbook.testing.Api;
import org.faanbook.testing.Browser;
import org.faanbook.testing.Night;
import org.faanbook.testing.Treasurer;
import org.faanbook.testing.Visitor;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BooksInBrowserTest {
  @Test
  void aTreasurerClosesTheBooksAndAPlayerFollowsTheirLinkToAHand() {
    Night night =
        Night.start(
            Api.administrator(),
            "'rules': 'hkma'",
            "private",
            "Mei",
            "<b>José",
            "陳大文",
            "W".repeat(100));
    night.play(win('A', 'C', 4), win('B', 'D', 3));
    Treasurer books = new Treasurer(night);
    String page = "/clubs/" + night.club() + "/books";

    try (Browser phone = new Browser()) {
      phone.join(night.club());
      shareRentAndReverseAMistake(phone, page, books);

      phone.open(page);
      phone.sees("#balances", "Owed 116.00 − owing 116.00 = 0.00");
      phone.assertPageIsSound();
      phone.submit("#period button");
      phone.choose("[name=treasurer]", "Everyone with Test club as treasurer");
      phone.submit("#terms button");
      phone.submit("#issue button");
      phone.sees("#transfers", "陳大文 pays Test club 74.00");
      phone.tapText("陳大文 pays");
      phone.type("#transfers [open] [name=amount]", "37");
      phone.submit("#transfers [open] .primary");
      phone.sees("#transfers", "37.00 paid · 37.00 left to pay");
      phone.assertPageIsSound();
      assertThat(books.balances()).isEqualTo("- 3.00, A 54.00, B 22.00, C -37.00, D -42.00");

      phone.tapText("W pays");
      phone.submit("#transfers [open] [data-api$=carry-forward]");
      phone.sees("#transfers", "42.00 carried forward");
      phone.tapText("pays <b>José");
      phone.submit("#transfers [open] .danger");
      phone.sees("#transfers", "22.00 written off");

      phone.follow("陳大文");
      phone.tap("#link .primary");
      phone.sees("dialog", "Send this to 陳大文 alone");
      String link = Visitor.pathOf(phone.find("#secret").getDomProperty("value"));
      phone.driver.manage().deleteAllCookies();
      phone.open(link);
      phone.sees("main", "陳大文 now owes 37.00");
      phone.choose("[name=statement]", "Statement 1");
      phone.submit("main form button");
      phone.tap(".you a");
      phone.sees("main", "陳大文 現時應付 37.00");
      phone.assertPageIsSound();
      phone.follow("Friday");
      phone.sees("#hands", "−64");
      phone.assertPageIsSound();
    }
  }

  private static void shareRentAndReverseAMistake(Browser phone, String page, Treasurer books) {
    phone.open(page + "/entries");
    phone.tap("#share summary");
    phone.choose("#share [name=kind]", "Room rent");
    phone.tap("#share [data-tick]");
    phone.type("#share [name=total]", "HK$４０");
    phone.submit("#share .primary");
    phone.sees("#entries", "10.00 each to Test club");
    phone.tap("#amounts summary");
    phone.type("[name='amounts." + books.id('A') + "']", "-$1,999");
    phone.assertPageIsSound();
    phone.submit("#amounts .primary");
    phone.sees("#entries", "1,999.00");
    phone.tap("#entries summary");
    phone.type("#entries [name=reason]", "The wrong club");
    phone.submit("#entries .danger");
  }

  @Test
  void aPageThatIsOutOfDateRecordsNothingAndAStatementCanBeWithdrawn() {
    Night night = Night.under("'hkma'");
    night.play(win('A', 'D', 5));
    Treasurer books = new Treasurer(night);
    String page = "/clubs/" + night.club() + "/books";

    try (Browser phone = new Browser()) {
      phone.join(night.club());
      phone.open(page);
      phone.tapText("Peter pays");
      books.pay('D', 'A', "6").created();
      phone.tap("#suggested [open] .primary");
      phone.sees("#suggested .problem", "Something has changed");
      phone.forgetFailedRequests();

      phone.open(page + "/close");
      phone.submit("#issue button");

      phone.open(page + "/close");
      books.closePeriod();
      phone.tap("#issue button");
      phone.sees("#issue .problem", "Something has changed");
      phone.forgetFailedRequests();
      assertThat(books.get("statements").get("statements")).hasSize(2);

      phone.open(page);
      phone.tap("#statements a.line");
      phone.tap("#withdraw summary");
      phone.type("#withdraw [name=reason]", "Issued twice");
      phone.submit("#withdraw .danger");
      phone.sees("#withdrawn", "Issued twice");
      phone.assertPageIsSound();
    }
    assertThat(books.transfers(books.get("transfers"), "left")).containsExactly("D>A 90.00");
  }
}
