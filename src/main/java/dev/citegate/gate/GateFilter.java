package dev.citegate.gate;

import dev.citegate.error.Failure;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** A filter that lets a request on, answers it, or refuses it by throwing a {@link Failure}. */
abstract class GateFilter implements Filter {
  /** Returns false if it has written the reply itself. */
  abstract boolean admit(
      Exchange exchange, HttpServletRequest request, HttpServletResponse response)
      throws IOException;

  @Override
  public final void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    if (admit(Exchange.of(request), (HttpServletRequest) request, (HttpServletResponse) response)) {
      chain.doFilter(request, response);
    }
  }
}
