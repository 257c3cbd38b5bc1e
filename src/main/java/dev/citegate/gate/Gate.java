package dev.citegate.gate;

import dev.citegate.catalog.Jobs;
import dev.citegate.catalog.Offers;
import dev.citegate.config.Settings;
import dev.citegate.gate.payara.PayaraListeners;
import dev.citegate.ops.Metrics;
import dev.citegate.work.Permits;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterRegistration;
import jakarta.servlet.Servlet;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletRegistration;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/** Puts the filters, in their order, in front of every servlet. */
public final class Gate {
  private final ServletContext context;
  private final Permits requests;
  private final BodyBudget bodies;
  private final Duration bodyTimeout;

  private Gate(ServletContext context, Permits requests, BodyBudget bodies, Duration bodyTimeout) {
    this.bodyTimeout = bodyTimeout;
    this.bodies = bodies;
    this.context = context;
    this.requests = requests;
  }

  /**
   * Adds the filters to the application.
   *
   * @param requests bounds the requests that run jobs
   */
  public static Gate install(
      ServletContext context,
      PayaraListeners listeners,
      Supplier<Settings> settings,
      Offers offers,
      Jobs jobs,
      Permits requests,
      BodyBudget bodies,
      Metrics metrics) {
    var rateLimit = new RateLimitFilter(settings);
    List<Filter> filters =
        List.of(
            new RequestIdFilter(metrics),
            listeners,
            new CanonicalPathFilter(),
            new CorsFilter(),
            new AuthFilter(settings, rateLimit),
            rateLimit,
            new RouteFilter(),
            new PaymentFilter(settings, offers, jobs));
    for (Filter filter : filters) {
      FilterRegistration.Dynamic registration =
          context.addFilter(filter.getClass().getSimpleName(), filter);
      registration.setAsyncSupported(true);
      registration.addMappingForUrlPatterns(null, true, "/*");
    }
    context.addServlet("errors", new ErrorPageServlet()).addMapping(ErrorPageServlet.PATH);
    return new Gate(context, requests, bodies, settings.get().waits().body());
  }

  /** Serves declared routes with a blocking servlet. */
  public void serve(String name, Servlet servlet, String... patterns) {
    ServletRegistration.Dynamic registration =
        context.addServlet(name, new OffThreadServlet(servlet, requests, bodies, bodyTimeout));
    registration.setAsyncSupported(true);
    registration.setLoadOnStartup(1);
    registration.addMapping(patterns);
  }
}
