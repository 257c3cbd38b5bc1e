package dev.citegate.api;

import dev.citegate.catalog.Routes;
import dev.citegate.json.Json;
import dev.citegate.ops.Health;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** For load balancers. */
@Path(Routes.HEALTH)
public final class HealthResource {
  private final Health health;

  public HealthResource(Health health) {
    this.health = health;
  }

  @GET
  public Response health() {
    Health.Report report = health.report();
    if (report.status() == Health.Status.UNAVAILABLE) {
      return Responses.bytes(503, Json.MAPPER.writeValueAsBytes(report))
          .header("Retry-After", 5)
          .build();
    }
    return Responses.json(200, report);
  }
}
