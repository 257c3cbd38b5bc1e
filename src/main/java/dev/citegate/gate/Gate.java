package dev.citegate.gate;

import static java.util.Objects.requireNonNull;

import dev.citegate.catalog.Jobs;
import dev.citegate.catalog.Offers;
import dev.citegate.config.Settings;
import dev.citegate.gate.payara.PayaraListeners;
import dev.citegate.ops.Metrics;
import dev.citegate.work.Permits;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.Servlet;
import jakarta.servlet.ServletConfig;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts the filters, in their order, in front of every servlet. */
public final class Gate implements AutoCloseable {
  /** The path of the servlet that takes every route which has none of its own. */
  public static final String OTHER_ROUTES = "/*";

  private record Config(String getServletName, ServletContext getServletContext)
      implements ServletConfig {
    @Override
    public @Nullable String getInitParameter(String name) {
      return null;
    }

    @Override
    public Enumeration<String> getInitParameterNames() {
      return Collections.emptyEnumeration();
    }
  }

  private final List<Filter> filters;
  private final Map<String, Servlet> servlets = new HashMap<>();
  private final OperatorSessions sessions;
  private final Permits requests;
  private final BodyBudget bodies;
  private final Duration bodyTimeout;

  /** {@code requests} bounds the requests that run jobs. */
  public Gate(
      PayaraListeners listeners,
      Supplier<Settings> settings,
      Offers offers,
      Jobs jobs,
      Permits requests,
      BodyBudget bodies,
      Metrics metrics) {
    this.requests = requests;
    this.bodies = bodies;
    bodyTimeout = settings.get().waits().body();
    var rateLimit = new RateLimitFilter(settings);
    var auth = new AuthFilter(settings, rateLimit);
    sessions = new OperatorSessions(auth);
    filters =
        List.of(
            new RequestIdFilter(metrics),
            listeners,
            new CanonicalPathFilter(),
            new CorsFilter(),
            auth,
            rateLimit,
            new RouteFilter(),
            new PaymentFilter(settings, offers, jobs));
  }

  public OperatorSessions sessions() {
    return sessions;
  }

  /** Serves declared routes with a blocking servlet. */
  public void serve(ServletContext context, Servlet servlet, String... paths) {
    var offThread = new OffThreadServlet(servlet, requests, bodies, bodyTimeout);
    try {
      offThread.init(new Config(paths[0], context));
    } catch (ServletException e) {
      throw new IllegalStateException(e);
    }
    for (String path : paths) {
      servlets.put(path, offThread);
    }
  }

  @Override
  public void close() {
    servlets.values().stream().distinct().forEach(Servlet::destroy);
  }

  /** Runs the filters, and then {@code after} if all let the request on. */
  public void filter(ServletRequest request, ServletResponse response, FilterChain after)
      throws IOException, ServletException {
    from(0, after).doFilter(request, response);
  }

  public Servlet servletFor(Exchange exchange) {
    return requireNonNull(servlets.getOrDefault(exchange.path(), servlets.get(OTHER_ROUTES)));
  }

  private FilterChain from(int position, FilterChain after) {
    return position == filters.size()
        ? after
        : (request, response) ->
            filters.get(position).doFilter(request, response, from(position + 1, after));
  }
}
