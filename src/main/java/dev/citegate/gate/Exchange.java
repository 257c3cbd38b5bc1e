package dev.citegate.gate;

import static java.util.Objects.requireNonNull;

import dev.citegate.catalog.Route;
import dev.citegate.catalog.Routes;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.gate.payara.PayaraListeners;
import dev.citegate.ops.Metrics;
import dev.citegate.ops.RequestId;
import dev.citegate.payment.x402.Payment;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** What the filters have established about one request. Only they can add to it. */
public final class Exchange {
  private static final Logger LOG = Logger.getLogger(Exchange.class.getName());
  private static final String ATTRIBUTE = Exchange.class.getName();

  private static final ThreadLocal<@Nullable Exchange> CURRENT = new ThreadLocal<>();

  /** Which credential came with the request. */
  enum Caller {
    ANONYMOUS,
    EDGE,
    OPERATOR
  }

  private final long startNanos = System.nanoTime();
  private final Metrics metrics;
  private final String path;
  private final @Nullable Route route;
  private final BooleanSupplier callerWaits;
  private @Nullable Failure failure;
  private String requestId = "";
  private Caller caller = Caller.ANONYMOUS;
  private @Nullable Payment payment;
  private @Nullable Upload upload;
  private boolean handedOff;
  private boolean sold;

  private Exchange(HttpServletRequest request, Metrics metrics) {
    this.metrics = metrics;
    // The raw URI: the container's decoded forms drop path parameters, and disagree with its
    // routing.
    path = request.getRequestURI();
    route = Routes.at(path);
    callerWaits = PayaraListeners.callerWaits(request);
  }

  static Exchange begin(HttpServletRequest request, HttpServletResponse response, Metrics metrics) {
    var exchange = new Exchange(request, metrics);
    request.setAttribute(ATTRIBUTE, exchange);
    exchange.identify(RequestId.fresh(), response);
    exchange.enter();
    return exchange;
  }

  public static Exchange of(ServletRequest request) {
    return (Exchange)
        requireNonNull(request.getAttribute(ATTRIBUTE), "The request skipped the filters");
  }

  /** Notes why this thread's request, if it has one, is refused or has failed. */
  public static void note(Failure failure) {
    Exchange exchange = CURRENT.get();
    if (exchange != null) {
      exchange.failure = failure;
    }
  }

  /** Notes that the reply holds a result that is paid for. */
  public void noteSale() {
    sold = true;
  }

  /** Makes it this thread's request. */
  void enter() {
    CURRENT.set(this);
    RequestId.set(requestId);
  }

  /** A pooled thread must call this when it is done with a request. */
  static void leave() {
    CURRENT.remove();
    RequestId.set(null);
  }

  /**
   * False once the caller has closed the connection. Ask only between the body and the reply's end.
   */
  public boolean callerWaits() {
    return callerWaits.getAsBoolean();
  }

  /** The declared route, or {@code NOT_FOUND}. */
  public Route route() {
    if (route == null) {
      throw WireReply.failureFor(HttpServletResponse.SC_NOT_FOUND);
    }
    return route;
  }

  /**
   * A paid route cannot run without this, so a request that slipped past the filter gets nothing.
   */
  public Payment payment() {
    return requireNonNull(payment, "The payment filter did not run");
  }

  /** Called by each operator route, in case the filters were ever bypassed. */
  public void requireOperator() {
    if (caller != Caller.OPERATOR || !isInternal()) {
      throw AuthFilter.unauthorized();
    }
  }

  String path() {
    return path;
  }

  /** True of undeclared paths too, so that strangers cannot map what is there. */
  boolean isInternal() {
    return path.startsWith(Routes.INTERNAL)
        || (route != null && route.access() == Route.Access.OPERATOR);
  }

  boolean asksForSignIn() {
    return route != null && route.access() == Route.Access.SIGN_IN;
  }

  Caller caller() {
    return caller;
  }

  void identify(String id, HttpServletResponse response) {
    requestId = id;
    RequestId.set(id);
    response.setHeader("x-request-id", id);
  }

  void authenticate(Caller proven) {
    caller = proven;
  }

  void attach(Payment decoded) {
    payment = decoded;
  }

  void attach(Upload arriving) {
    upload = arriving;
  }

  Upload upload() {
    return requireNonNull(upload, "This route takes no body");
  }

  /** Another thread will reply, and call {@link #finish}. */
  void handOff() {
    handedOff = true;
  }

  boolean isHandedOff() {
    return handedOff;
  }

  /** Records the reply under its declared route, never under what the caller typed. */
  void finish(int status) {
    Duration took = Duration.ofNanos(System.nanoTime() - startNanos);
    String name = route == null ? "unknown" : route.path();
    metrics.replied(name, status, took);
    Failure reason = failure;
    boolean unremarkable = reason == null || reason.code() == ErrorCode.PAYMENT_REQUIRED;
    if (reason != null && !unremarkable && route != null) {
      metrics.failed(name, reason);
    }
    // Probes, price checks and floods of bad paths would bury everything else.
    boolean notable =
        handedOff || status == 401 || status == 500 || (status == 402 && !unremarkable);
    Level level = notable ? Level.INFO : Level.FINE;
    if (LOG.isLoggable(level)) {
      LOG.log(
          level,
          name + " " + outcome(reason, status),
          Map.of("route", name, "status", status, "duration_ms", took.toMillis()));
    }
  }

  /**
   * The console's log viewer shows only a line's first words. A tool's error comes with HTTP 200.
   */
  private String outcome(@Nullable Failure reason, int status) {
    if (reason == null && status >= 400) {
      return "refused with HTTP " + status;
    }
    if (reason == null) {
      return sold ? "delivered" : "served";
    }
    ErrorCode code = reason.code();
    // Other messages may repeat a caller's text.
    String why = code.asksForPayment() ? ": " + reason.getMessage() : "";
    return (code.httpStatus() < 500 ? "refused " : "failed ") + code + why;
  }
}
