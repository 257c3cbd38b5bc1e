package dev.citegate.gate;

import dev.citegate.catalog.Routes;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.Collection;
import java.util.List;
import org.glassfish.grizzly.http.HttpProbe;
import org.glassfish.grizzly.http.HttpServerFilter;

/**
 * Keeps {@link GrizzlyRepairs} on the server's HTTP/1 listeners, which Payara builds anew whenever
 * one is switched on or changed.
 */
public final class PayaraListeners extends GateFilter implements AutoCloseable {
  private final HttpProbe repairs = new GrizzlyRepairs();
  private final Collection<?> listeners;
  private List<HttpServerFilter> repaired = List.of();
  private boolean closed;

  public PayaraListeners() {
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
  }

  /** Does no I/O. */
  public synchronized void repairNew() {
    if (closed) {
      return;
    }
    List<HttpServerFilter> current = codecs();
    current.stream()
        .filter(codec -> !repaired.contains(codec))
        .forEach(codec -> codec.getMonitoringConfig().addProbes(repairs));
    repaired = current;
  }

  /** The launcher opens the port after deployment. A node that says it is healthy is repaired. */
  @Override
  boolean admit(Exchange exchange, HttpServletRequest request, HttpServletResponse response) {
    if (exchange.path().equals(Routes.HEALTH)) {
      repairNew();
    }
    return true;
  }

  @Override
  public synchronized void close() {
    closed = true;
    repaired.forEach(codec -> codec.getMonitoringConfig().removeProbes(repairs));
  }

  private List<HttpServerFilter> codecs() {
    return listeners.stream()
        .flatMap(proxy -> filtersOf(proxy).stream())
        .map(HttpServerFilter.class::cast)
        .toList();
  }

  private static List<?> filtersOf(Object proxy) {
    try {
      Object listener = proxy.getClass().getMethod("getUnderlyingListener").invoke(proxy);
      Class<?> type = listener.getClass();
      // One that speaks HTTP/2, such as the console's, answers upgrades itself.
      return (Boolean) type.getMethod("isHttp2Enabled").invoke(listener)
          ? List.of()
          : (List<?>)
              type.getMethod("getFilters", Class.class).invoke(listener, HttpServerFilter.class);
    } catch (InvocationTargetException stopping) {
      return List.of();
    } catch (ReflectiveOperationException e) {
      throw unknownServer(e);
    }
  }

  private static IllegalStateException unknownServer(ReflectiveOperationException cause) {
    return new IllegalStateException("This is not a version of Payara that Citegate knows", cause);
  }
}
