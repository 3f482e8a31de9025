package org.faanbook.exports;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.app.StandingsQuery;
import org.faanbook.books.BooksQuery;
import org.faanbook.books.WhoPaysWhom;
import org.faanbook.books.rows.StatementRow;
import org.faanbook.projection.ClubRow;
import org.faanbook.projection.PlayerRow;
import org.faanbook.projection.StandingsFilter;
import org.faanbook.spreadsheet.Downloads;
import org.faanbook.spreadsheet.Export;
import org.faanbook.text.Fault;
import org.jboss.resteasy.reactive.RestPath;

/** Downloads, each as CSV and as a workbook. */
@Path("/api/v1")
@Tag(name = "Exports")
public class ExportsApi {
  private final Downloads downloads;

  ExportsApi(Downloads downloads) {
    this.downloads = downloads;
  }

  @GET
  @Path("/clubs/{id}/settlement.csv")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(Downloads.CSV)
  @Operation(summary = "Download who pays whom as CSV")
  public Response settlementCsv(@RestPath UUID id, @BeanParam BooksQuery query) {
    return downloads.csv(() -> settlement(ClubRow.get(id), query));
  }

  @GET
  @Path("/clubs/{id}/settlement.xlsx")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(Downloads.XLSX)
  @Operation(summary = "Download who pays whom as a workbook")
  public Response settlementXlsx(@RestPath UUID id, @BeanParam BooksQuery query) {
    return downloads.xlsx(() -> settlement(ClubRow.get(id), query));
  }

  @GET
  @Path("/clubs/{id}/statements.csv")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(Downloads.CSV)
  @Operation(summary = "Download one statement or all as CSV")
  public Response statementsCsv(@RestPath UUID id, @BeanParam BooksQuery query) {
    return downloads.csv(() -> statements(ClubRow.get(id), query));
  }

  @GET
  @Path("/clubs/{id}/statements.xlsx")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(Downloads.XLSX)
  @Operation(summary = "Download one statement or all as a workbook")
  public Response statementsXlsx(@RestPath UUID id, @BeanParam BooksQuery query) {
    return downloads.xlsx(() -> statements(ClubRow.get(id), query));
  }

  @GET
  @Path("/clubs/{id}/transfers.csv")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(Downloads.CSV)
  @Operation(summary = "Download the transfers of one statement or all as CSV")
  public Response transfersCsv(@RestPath UUID id, @BeanParam BooksQuery query) {
    return downloads.csv(() -> transfers(ClubRow.get(id), query));
  }

  @GET
  @Path("/clubs/{id}/transfers.xlsx")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(Downloads.XLSX)
  @Operation(summary = "Download the transfers of one statement or all as a workbook")
  public Response transfersXlsx(@RestPath UUID id, @BeanParam BooksQuery query) {
    return downloads.xlsx(() -> transfers(ClubRow.get(id), query));
  }

  @GET
  @Path("/players/{id}/statement.csv")
  @Allow(value = Right.ORGANISE, id = PlayerRow.class)
  @Produces(Downloads.CSV)
  @Operation(summary = "Download a player's statement as CSV")
  public Response playerStatementCsv(@RestPath UUID id, @BeanParam BooksQuery query) {
    return downloads.csv(() -> playerStatement(PlayerRow.get(PlayerRow.accountOf(id)), query));
  }

  @GET
  @Path("/players/{id}/statement.xlsx")
  @Allow(value = Right.ORGANISE, id = PlayerRow.class)
  @Produces(Downloads.XLSX)
  @Operation(summary = "Download a player's statement as a workbook")
  public Response playerStatementXlsx(@RestPath UUID id, @BeanParam BooksQuery query) {
    return downloads.xlsx(() -> playerStatement(PlayerRow.get(PlayerRow.accountOf(id)), query));
  }

  @GET
  @Path("/clubs/{id}/entries.csv")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(Downloads.CSV)
  @Operation(summary = "Download payments and other entries as CSV")
  public Response bookEntriesCsv(@RestPath UUID id) {
    return downloads.csv(() -> bookEntries(ClubRow.get(id)));
  }

  @GET
  @Path("/clubs/{id}/entries.xlsx")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(Downloads.XLSX)
  @Operation(summary = "Download payments and other entries as a workbook")
  public Response bookEntriesXlsx(@RestPath UUID id) {
    return downloads.xlsx(() -> bookEntries(ClubRow.get(id)));
  }

  @GET
  @Path("/clubs/{id}/standings.csv")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(Downloads.CSV)
  @Operation(summary = "Download standings as CSV")
  public Response standingsCsv(@RestPath UUID id, @BeanParam StandingsQuery query) {
    return downloads.csv(() -> standings(ClubRow.get(id), query));
  }

  @GET
  @Path("/clubs/{id}/standings.xlsx")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(Downloads.XLSX)
  @Operation(summary = "Download standings as a workbook")
  public Response standingsXlsx(@RestPath UUID id, @BeanParam StandingsQuery query) {
    return downloads.xlsx(() -> standings(ClubRow.get(id), query));
  }

  @GET
  @Path("/clubs/{id}/hands.csv")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(Downloads.CSV)
  @Operation(summary = "Download the hands that stand as CSV")
  public Response handsCsv(@RestPath UUID id, @BeanParam StandingsQuery query) {
    return downloads.csv(() -> hands(ClubRow.get(id), query));
  }

  @GET
  @Path("/clubs/{id}/hands.xlsx")
  @Allow(value = Right.ORGANISE, id = ClubRow.class)
  @Produces(Downloads.XLSX)
  @Operation(summary = "Download the hands that stand as a workbook")
  public Response handsXlsx(@RestPath UUID id, @BeanParam StandingsQuery query) {
    return downloads.xlsx(() -> hands(ClubRow.get(id), query));
  }

  private static Export settlement(ClubRow club, BooksQuery query) {
    return Export.of(
        club,
        "settlement",
        BookGrids.settlement(
            club, query.plan(club.clubId).all().stream().map(WhoPaysWhom.ToPay::due).toList()));
  }

  private static Export statements(ClubRow club, BooksQuery query) {
    List<StatementRow> chosen = query.statements(club.clubId);
    return Export.of(
        club, "statements", BookGrids.statements(club, chosen), BookGrids.transfers(club, chosen));
  }

  private static Export transfers(ClubRow club, BooksQuery query) {
    return Export.of(club, "transfers", BookGrids.transfers(club, query.statements(club.clubId)));
  }

  private static Export playerStatement(PlayerRow player, BooksQuery query) {
    ClubRow club = ClubRow.get(player.clubId);
    return Export.of(
        club, "statement", BookGrids.items(club, player, query.statement(club.clubId)));
  }

  private static Export bookEntries(ClubRow club) {
    return Export.of(club, "entries", BookGrids.entries(club));
  }

  private static Export standings(ClubRow club, StandingsQuery query) {
    return Export.of(club, "standings", StandingsGrid.of(club, query.filter(club)));
  }

  private static Export hands(ClubRow club, StandingsQuery query) {
    StandingsFilter filter = query.filter(club);
    if (filter.at() != null) {
      throw Fault.BAD_FIELD.at("at", "sheet.hands-as-they-stand");
    }
    return Export.of(club, "hands", HandsGrid.of(club, filter));
  }
}
