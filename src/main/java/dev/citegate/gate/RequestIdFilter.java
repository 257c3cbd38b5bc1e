package dev.citegate.gate;

import dev.citegate.ops.Metrics;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/**
 * Opens the exchange: gives it an id and the headers of every reply, and turns refusals into the
 * error envelope.
 */
final class RequestIdFilter implements Filter {
  private final Metrics metrics;

  RequestIdFilter(Metrics metrics) {
    this.metrics = metrics;
  }

  @Override
  public void doFilter(ServletRequest request, ServletResponse servletResponse, FilterChain chain)
      throws IOException {
    var response = (HttpServletResponse) servletResponse;
    Exchange exchange = Exchange.begin((HttpServletRequest) request, response, metrics);
    response.setHeader("Cache-Control", "no-store");
    response.setHeader("X-Content-Type-Options", "nosniff");
    try {
      chain.doFilter(request, response);
    } catch (RuntimeException | ServletException e) {
      WireReply.error(e).writeTo(response);
    } finally {
      if (!exchange.isHandedOff()) {
        exchange.finish(response.getStatus());
      }
      Exchange.leave();
    }
  }
}
