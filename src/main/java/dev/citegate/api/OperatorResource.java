package dev.citegate.api;

import static java.util.Objects.requireNonNull;

import dev.citegate.catalog.Product;
import dev.citegate.catalog.Routes;
import dev.citegate.gate.Exchange;
import dev.citegate.gate.OperatorJobs;
import dev.citegate.gate.RequestBody;
import dev.citegate.json.Arguments;
import dev.citegate.json.Json;
import dev.citegate.ops.Metrics;
import dev.citegate.payment.ledger.Accounts;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The operator's routes: every job without payment, and the running of the service. */
@Path(Routes.INTERNAL)
public final class OperatorResource {
  /** Drops one URL's document, or all of them, and returns how many went. */
  public interface CachedPages {
    int forget(@Nullable String url);
  }

  private final OperatorJobs jobs;
  private final Accounts accounts;
  private final CachedPages cache;
  private final Metrics metrics;
  private final BooleanSupplier drain;

  public OperatorResource(
      OperatorJobs jobs,
      Accounts accounts,
      CachedPages cache,
      Metrics metrics,
      BooleanSupplier drain) {
    this.jobs = jobs;
    this.accounts = accounts;
    this.cache = cache;
    this.metrics = metrics;
    this.drain = drain;
  }

  @POST
  @Path("v1/{product:.+}")
  public Response run(@Context HttpServletRequest request) {
    Exchange exchange = operator(request);
    Product product = requireNonNull(exchange.route().product());
    return Responses.bytes(200, jobs.run(exchange, product, RequestBody.json(request), () -> {}))
        .build();
  }

  @GET
  @Path("v1/payments")
  public Response payments(@Context HttpServletRequest request, @Context UriInfo uri)
      throws IOException {
    operator(request);
    PaymentsQuery query = Arguments.read(parameters(uri), PaymentsQuery::read);
    return query.csv()
        ? export(query.filter())
        : Responses.json(200, accounts.list(query.filter(), query.cursor(), query.limit()));
  }

  @DELETE
  @Path("v1/cache")
  public Response clearCache(@Context HttpServletRequest request, @Context UriInfo uri) {
    operator(request);
    // An empty or misspelt parameter must not clear everything. The server itself refuses a body.
    String url =
        uri.getQueryParameters().isEmpty()
            ? null
            : Arguments.read(parameters(uri), query -> query.text("url", RequestBody.MAX_BYTES));
    return Responses.json(200, Map.of("removed", cache.forget(url)));
  }

  @POST
  @Path("v1/drain")
  public Response drain(@Context HttpServletRequest request) {
    operator(request);
    return Responses.json(200, Map.of("drained", drain.getAsBoolean()));
  }

  @GET
  @Path("metrics")
  public Response metrics(@Context HttpServletRequest request) {
    operator(request);
    return Response.ok((StreamingOutput) metrics::writeTo, Metrics.CONTENT_TYPE).build();
  }

  /** Written to a file first, so that a fault midway is an error and never a short export. */
  private Response export(Accounts.Filter filter) throws IOException {
    var file = Files.createTempFile("citegate-payments", ".csv");
    try {
      try (Writer out = Files.newBufferedWriter(file)) {
        PaymentsCsv.write(accounts, filter, out);
      }
      // The open stream outlives the file's name, and Jersey closes it.
      return Response.ok(Files.newInputStream(file), PaymentsCsv.CONTENT_TYPE)
          .header(HttpHeaders.CONTENT_LENGTH, Files.size(file))
          .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=payments.csv")
          .build();
    } finally {
      Files.delete(file);
    }
  }

  private static Exchange operator(HttpServletRequest request) {
    Exchange exchange = Exchange.of(request);
    exchange.requireOperator();
    return exchange;
  }

  private static JsonNode parameters(UriInfo uri) {
    var parameters = Json.object();
    uri.getQueryParameters()
        .forEach(
            (name, values) -> {
              if (values.size() > 1) {
                throw Arguments.invalid("query", "repeats a parameter");
              }
              parameters.put(name, values.getFirst());
            });
    return parameters;
  }
}
