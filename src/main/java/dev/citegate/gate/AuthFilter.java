package dev.citegate.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.catalog.Routes;
import dev.citegate.config.Secret;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.gate.Exchange.Caller;
import dev.citegate.hash.Sha256;
import dev.citegate.ops.RequestId;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks the operator's and the edge's credentials. The edge's opens the public routes only. */
final class AuthFilter extends GateFilter {
  private static final String BEARER = "Bearer ";

  /** A proxy's callers share its address unless CLIENT_IP_HEADER is set. These tell of a proxy. */
  private static final List<String> FORWARDING_HEADERS =
      List.of("Forwarded", "X-Forwarded-For", "X-Real-IP");

  private final Guesses guesses = new Guesses();
  private final Supplier<Settings> settings;
  private final byte[] operator;
  private final byte @Nullable [] edge;
  private final RateLimitFilter rateLimit;

  AuthFilter(Supplier<Settings> settings, RateLimitFilter rateLimit) {
    this.settings = settings;
    Settings.Access access = settings.get().access();
    Secret edgeSecret = access.edgeSecret();
    this.operator = digest(access.operatorSecret().value());
    this.edge = edgeSecret == null ? null : digest(edgeSecret.value());
    this.rateLimit = rateLimit;
  }

  /** The same for an absent, a malformed and a wrong credential. */
  static Failure unauthorized() {
    return new Failure(
        ErrorCode.UNAUTHORIZED,
        "This route needs a credential, in x-backend-auth or as a bearer token.");
  }

  @Override
  boolean admit(Exchange exchange, HttpServletRequest request, HttpServletResponse response) {
    // /health has no rate limit, so it must not show whether a guess was right.
    if (exchange.path().equals(Routes.HEALTH)) {
      return true;
    }
    Caller caller = identify(exchange, request);
    exchange.authenticate(caller);
    boolean allowed =
        caller == Caller.OPERATOR
            || exchange.asksForSignIn()
            || (!exchange.isInternal() && (edge == null || caller == Caller.EDGE));
    if (!allowed) {
      rateLimit.count(exchange, request);
      throw unauthorized();
    }
    String offeredId = request.getHeader("x-request-id");
    if (caller != Caller.ANONYMOUS && offeredId != null && RequestId.isWellFormed(offeredId)) {
      exchange.identify(offeredId, response);
    }
    return true;
  }

  /** For a secret that was typed into a form. It has the same few tries as one in a header. */
  void requireOperatorSecret(Exchange exchange, HttpServletRequest request, String typed) {
    boolean wrong = holderOf(typed) != Caller.OPERATOR;
    boolean fromEdge = exchange.caller() == Caller.EDGE;
    guesses.require((fromEdge ? "by edge " : "direct ") + guesser(request, fromEdge), wrong);
    if (wrong) {
      throw new Failure(ErrorCode.UNAUTHORIZED, "That is not the operator's secret.");
    }
  }

  /**
   * Each header counts on its own, since a proxy may fill one while its caller fills the other. A
   * guesser with no tries left gets the same answer for a right credential as for a wrong one.
   */
  private Caller identify(Exchange exchange, HttpServletRequest request) {
    List<Caller> proven = credentials(request).stream().map(this::holderOf).toList();
    boolean operates = proven.contains(Caller.OPERATOR);
    boolean fromEdge = proven.contains(Caller.EDGE);
    boolean guessed = !operates && proven.contains(Caller.ANONYMOUS);
    boolean needsCredential = exchange.isInternal() || edge != null;
    if (needsCredential) {
      guesses.require("direct " + guesser(request, false), guessed && !fromEdge);
    }
    Caller otherwise = fromEdge ? Caller.EDGE : Caller.ANONYMOUS;
    if (fromEdge && exchange.isInternal()) {
      guesses.require("by edge " + guesser(request, true), guessed);
    } else if ((operates || guessed) && (fromEdge || !needsCredential)) {
      // Buyers' clients send tokens that are meant for others. Those must shut nobody out, so past
      // the limit they are ignored.
      if (guesses.attempt("needless " + guesser(request, fromEdge), guessed) > 0) {
        return otherwise;
      }
    }
    return operates ? Caller.OPERATOR : otherwise;
  }

  private Caller holderOf(String credential) {
    byte[] digest = digest(credential.strip());
    if (MessageDigest.isEqual(digest, operator)) {
      return Caller.OPERATOR;
    }
    return edge != null && MessageDigest.isEqual(digest, edge) ? Caller.EDGE : Caller.ANONYMOUS;
  }

  /** What comes through a local proxy is counted apart from what the operator sends beside it. */
  private String guesser(HttpServletRequest request, boolean fromEdge) {
    boolean forwarded =
        FORWARDING_HEADERS.stream().anyMatch(name -> request.getHeader(name) != null);
    return ClientAddress.key(request, settings.get().access(), fromEdge)
        + (forwarded ? " forwarded" : "");
  }

  /** One value of each header, or a single request could hold hundreds of guesses. */
  private static List<String> credentials(HttpServletRequest request) {
    var offered = new ArrayList<String>();
    String direct = request.getHeader("x-backend-auth");
    if (direct != null) {
      offered.add(direct);
    }
    String authorization = request.getHeader("Authorization");
    if (authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
      offered.add(authorization.substring(BEARER.length()));
    }
    return offered;
  }

  /** Comparing digests hides the secret's length as well as its bytes. */
  private static byte[] digest(String credential) {
    return Sha256.newDigest().digest(credential.getBytes(UTF_8));
  }
}
