package dev.citegate.gate.payara;

import dev.citegate.catalog.Routes;
import dev.citegate.config.Settings;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.lang.reflect.Field;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.glassfish.grizzly.Transport;
import org.glassfish.grizzly.filterchain.Filter;
import org.glassfish.grizzly.filterchain.FilterChain;

/**
 * Keeps {@link GrizzlyRepairs} on the server's HTTP/1 listeners, which Payara builds anew whenever
 * one is switched on or changed.
 */
public final class PayaraListeners implements jakarta.servlet.Filter, AutoCloseable {
  private static final String FILE_CACHE = "org.glassfish.grizzly.http.server.FileCacheFilter";

  private final Duration bodyTimeout;
  private final Collection<?> listeners;
  private final SpareCallbacks spareCallbacks;
  private final IdleConnections idle;
  private boolean closed;

  public PayaraListeners(Supplier<Settings> settings) {
    bodyTimeout = settings.get().waits().body();
    idle = new IdleConnections(settings);
    // By reflection, since Payara publishes no API for its listeners.
    try {
      Class<?> type = Class.forName("com.sun.enterprise.v3.services.impl.GrizzlyService");
      Object service =
          Class.forName("org.glassfish.internal.api.Globals")
              .getMethod("get", Class.class)
              .invoke(null, type);
      Field proxies = type.getDeclaredField("proxies");
      proxies.setAccessible(true);
      listeners = (Collection<?>) proxies.get(service);
    } catch (ReflectiveOperationException e) {
      throw unknownServer(e);
    }
    repairNew();
    spareCallbacks = SpareCallbacks.silence();
  }

  /**
   * Whether the request's connection is still open. A listener with HTTP/2 cannot tell, and says so
   * always.
   */
  public static BooleanSupplier callerWaits(ServletRequest request) {
    return request.getAttribute(OpenRequest.ATTRIBUTE) instanceof OpenRequest open
        ? open::callerWaits
        : () -> true;
  }

  /** To be called every second. */
  public void keepUp() {
    repairNew();
    idle.sweep();
  }

  public int idleConnections() {
    return idle.count();
  }

  private synchronized void repairNew() {
    if (!closed) {
      replace(
          filter -> filter.getClass().getName().equals(FILE_CACHE),
          fileCache -> new GrizzlyRepairs(fileCache, bodyTimeout, idle));
    }
  }

  /** The launcher opens the port after deployment. A node that says it is healthy is repaired. */
  @Override
  public void doFilter(
      ServletRequest request, ServletResponse response, jakarta.servlet.FilterChain chain)
      throws IOException, ServletException {
    if (((HttpServletRequest) request).getRequestURI().equals(Routes.HEALTH)) {
      repairNew();
    }
    chain.doFilter(request, response);
  }

  @Override
  public synchronized void close() {
    closed = true;
    spareCallbacks.close();
    replace(GrizzlyRepairs.class::isInstance, filter -> ((GrizzlyRepairs) filter).fileCache());
  }

  /** Never adds or removes: open connections know the filters by their positions. */
  private void replace(Predicate<Filter> unwanted, UnaryOperator<Filter> replacement) {
    for (Object proxy : listeners) {
      List<Filter> chain = filtersOf(proxy);
      for (int i = 0; i < chain.size(); i++) {
        if (unwanted.test(chain.get(i))) {
          chain.set(i, replacement.apply(chain.get(i)));
        }
      }
    }
  }

  private static List<Filter> filtersOf(Object proxy) {
    try {
      Object listener = call(proxy, "getUnderlyingListener");
      // One that speaks HTTP/2, such as the console's, answers upgrades itself.
      return !(Boolean) call(listener, "isHttp2Enabled")
              && call(listener, "getTransport") instanceof Transport running
              && running.getProcessor() instanceof FilterChain chain
          ? chain
          : List.of();
    } catch (ReflectiveOperationException e) {
      throw unknownServer(e);
    }
  }

  private static Object call(Object target, String getter) throws ReflectiveOperationException {
    return target.getClass().getMethod(getter).invoke(target);
  }

  private static IllegalStateException unknownServer(ReflectiveOperationException cause) {
    return new IllegalStateException("This is not a version of Payara that Citegate knows", cause);
  }
}
