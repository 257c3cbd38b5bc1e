package dev.citegate.gate;

import dev.citegate.catalog.Route;
import dev.citegate.work.Permits;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.Servlet;
import jakarta.servlet.ServletConfig;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Runs an ordinary blocking servlet on a virtual thread for each request, so that sales which wait
 * for a page or a facilitator never hold up /health or a 402.
 */
final class OffThreadServlet extends HttpServlet {
  private static final long serialVersionUID = 1;
  private static final Logger LOG = Logger.getLogger(OffThreadServlet.class.getName());

  /**
   * A backstop. Every step has its own deadline, and at their largest they add up to less than
   * this.
   */
  private static final Duration LONGEST_REQUEST = Duration.ofMinutes(20);

  private final transient Servlet delegate;
  private final transient Permits requests;
  private final transient BodyBudget bodies;
  private final Duration bodyTimeout;

  OffThreadServlet(Servlet delegate, Permits requests, BodyBudget bodies, Duration bodyTimeout) {
    this.bodyTimeout = bodyTimeout;
    this.bodies = bodies;
    this.delegate = delegate;
    this.requests = requests;
  }

  @Override
  public void init(ServletConfig config) throws ServletException {
    super.init(config);
    delegate.init(config);
  }

  @Override
  public void destroy() {
    delegate.destroy();
  }

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    Exchange exchange = Exchange.of(request);
    Route.Effort effort = exchange.route().effort();
    if (effort == Route.Effort.INSTANT) {
      delegate.service(request, response);
      return;
    }
    AsyncContext async = request.startAsync();
    async.setTimeout(LONGEST_REQUEST.toMillis());
    Upload upload =
        exchange.route().takesBody() ? Upload.begin(request, bodies, bodyTimeout) : null;
    if (upload != null) {
      exchange.attach(upload);
    }
    exchange.handOff();
    Thread.startVirtualThread(
        () -> {
          exchange.enter();
          try (upload) {
            answer(upload, effort == Route.Effort.JOB, request, response);
          } catch (IOException e) {
            LOG.log(Level.FINE, "The caller left before the reply", e);
          } finally {
            exchange.finish(response.getStatus());
            async.complete();
          }
        });
  }

  private void answer(
      @Nullable Upload upload,
      boolean runsJob,
      HttpServletRequest request,
      HttpServletResponse response)
      throws IOException {
    boolean holdsSlot = false;
    try {
      // A body that never came runs no job: the servlet only words its refusal.
      if (upload != null && upload.awaitWhole() && runsJob) {
        requests.take(Duration.ZERO);
        holdsSlot = true;
      }
      delegate.service(request, response);
    } catch (RuntimeException | ServletException | Error e) {
      // No container stands behind this thread, so an uncaught Error would leave an empty 200.
      WireReply.error(e).writeTo(response);
    } finally {
      if (holdsSlot) {
        requests.give();
      }
    }
  }
}
