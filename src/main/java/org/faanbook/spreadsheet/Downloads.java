package org.faanbook.spreadsheet;

import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.util.Locale;
import java.util.function.Supplier;
import org.faanbook.access.Viewer;
import org.faanbook.app.ReadTransaction;

/** Sends an export as it is written, in the viewer's language. */
@RequestScoped
public class Downloads {
  public static final String CSV = "text/csv;charset=UTF-8";
  public static final String XLSX =
      "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

  private final Viewer viewer;

  Downloads(Viewer viewer) {
    this.viewer = viewer;
  }

  public Response csv(Supplier<Export> begin) {
    Export export = ReadTransaction.read(begin);
    Locale locale = viewer.locale();
    return send(export, ".csv", CSV, out -> CsvExport.write(export, locale, out));
  }

  public Response xlsx(Supplier<Export> begin) {
    Export export = ReadTransaction.read(begin);
    Locale locale = viewer.locale();
    return send(export, ".xlsx", XLSX, out -> XlsxExport.write(export, locale, out));
  }

  private static Response send(Export export, String ending, String type, StreamingOutput body) {
    return Response.ok(body, type)
        .header(
            HttpHeaders.CONTENT_DISPOSITION,
            "attachment; filename=\"" + export.name() + ending + "\"")
        .header("Faanbook-Log-Head", export.head())
        .build();
  }
}
