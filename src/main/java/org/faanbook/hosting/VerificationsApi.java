package org.faanbook.hosting;

import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.faanbook.access.Allow;
import org.faanbook.access.Right;
import org.faanbook.api.Writes;
import org.faanbook.app.QueryValues;
import org.jboss.resteasy.reactive.RestQuery;

/** Starts the verification that the administrator's page follows. */
@Path("/api/v1/admin/verifications")
@Tag(name = "Hosting")
@Produces(MediaType.APPLICATION_JSON)
public class VerificationsApi {
  private final Verifications verifications;
  private final Writes writes;

  VerificationsApi(Verifications verifications, Writes writes) {
    this.verifications = verifications;
    this.writes = writes;
  }

  /** A verification that is under way, and how many events it has to check. */
  public record VerificationView(Instant startedAt, long events) {}

  @POST
  @Allow(Right.ADMINISTER)
  @Operation(
      summary = "Start verifying every club in the background",
      description =
          "The page /admin/clubs shows the result. A program should call GET admin/verify, which waits for it.")
  @APIResponseSchema(value = VerificationView.class, responseCode = "200")
  public Response startVerification(
      @Parameter(description = "A club to rebuild first.") @RestQuery @DefaultValue("")
          String rebuild) {
    return writes.onceOutsideTransaction(
        rebuild,
        () -> {
          Verifications.Run run =
              verifications.start(QueryValues.id("rebuild", rebuild).orElse(null));
          return Writes.Answer.ok(new VerificationView(run.startedAt(), run.events()));
        });
  }
}
