package dev.citegate.gate;

import dev.citegate.catalog.Offers;
import dev.citegate.config.Settings;
import dev.citegate.ops.Metrics;
import dev.citegate.work.Slots;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterRegistration;
import jakarta.servlet.Servlet;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletRegistration;
import java.util.List;
import java.util.function.Supplier;

/** Puts the filters, in their order, in front of every servlet. */
public final class Gate {
  private final ServletContext context;
  private final Slots requests;

  private Gate(ServletContext context, Slots requests) {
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
      Supplier<Settings> settings,
      Offers offers,
      Slots requests,
      Metrics metrics) {
    var rateLimit = new RateLimitFilter(settings);
    List<Filter> filters =
        List.of(
            new RequestIdFilter(metrics),
            new CanonicalPathFilter(),
            new CorsFilter(),
            new AuthFilter(settings.get().access(), rateLimit),
            rateLimit,
            new RouteFilter(),
            new PaymentFilter(settings, offers));
    for (Filter filter : filters) {
      FilterRegistration.Dynamic registration =
          context.addFilter(filter.getClass().getSimpleName(), filter);
      registration.setAsyncSupported(true);
      registration.addMappingForUrlPatterns(null, true, "/*");
    }
    context.addServlet("errors", new ErrorPageServlet()).addMapping(ErrorPageServlet.PATH);
    return new Gate(context, requests);
  }

  /** Serves declared routes with a blocking servlet. */
  public void serve(String name, Servlet servlet, String... patterns) {
    ServletRegistration.Dynamic registration =
        context.addServlet(name, new OffThreadServlet(servlet, requests));
    registration.setAsyncSupported(true);
    registration.setLoadOnStartup(1);
    registration.addMapping(patterns);
  }
}
