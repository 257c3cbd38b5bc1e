package dev.citegate.gate.entrance;

import static java.util.Objects.requireNonNull;

import dev.citegate.catalog.Routes;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.gate.Exchange;
import dev.citegate.gate.Gate;
import dev.citegate.gate.WireReply;
import dev.citegate.json.Json;
import dev.citegate.ops.Health;
import dev.citegate.ops.RequestId;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.FilterRegistration;
import jakarta.servlet.GenericServlet;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRegistration;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that the container knows of us. It takes filters and servlets only during deployment, and a
 * service that cannot start then must still say why, and start later.
 */
public final class Entrance extends GenericServlet implements Filter {
  private static final long serialVersionUID = 1;
  private static final int RETRY_SECONDS = 5;

  /** What stands behind the entrance. */
  public interface Service {
    /** Null until it has started. */
    @Nullable Gate gate();

    Health.Report whyNotStarted();
  }

  private final transient Service service;

  private Entrance(Service service) {
    this.service = service;
  }

  public static void install(ServletContext context, Service service) {
    var entrance = new Entrance(service);
    FilterRegistration.Dynamic filter = context.addFilter("gate", entrance);
    filter.setAsyncSupported(true);
    filter.addMappingForUrlPatterns(null, true, Gate.OTHER_ROUTES);
    ServletRegistration.Dynamic servlet = context.addServlet("routes", entrance);
    servlet.setAsyncSupported(true);
    servlet.setLoadOnStartup(1);
    servlet.addMapping(Gate.OTHER_ROUTES);
    context.addServlet("errors", new ErrorPageServlet()).addMapping(ErrorPageServlet.PATH);
  }

  @Override
  public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    Gate gate = service.gate();
    if (gate != null) {
      gate.filter(request, response, chain);
    } else {
      turnAway((HttpServletRequest) request, (HttpServletResponse) response);
    }
  }

  @Override
  public void service(ServletRequest request, ServletResponse response)
      throws IOException, ServletException {
    requireNonNull(service.gate()).servletFor(Exchange.of(request)).service(request, response);
  }

  private void turnAway(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    RequestId.set(RequestId.fresh());
    try {
      response.setHeader("x-request-id", RequestId.required());
      response.setHeader("Cache-Control", "no-store");
      WireReply reply =
          request.getRequestURI().equals(Routes.HEALTH)
              ? new WireReply(
                  503,
                  Map.of("Retry-After", Integer.toString(RETRY_SECONDS)),
                  Json.MAPPER.valueToTree(service.whyNotStarted()))
              : WireReply.error(
                  new Failure(
                          ErrorCode.NOT_CONFIGURED,
                          "The service has not started, and /health says why. You were not charged.")
                      .withRetryAfter(RETRY_SECONDS));
      reply.writeTo(response);
    } finally {
      RequestId.set(null);
    }
  }
}
