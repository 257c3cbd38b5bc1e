package dev.citegate.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.citegate.catalog.Routes;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.hash.Sha256;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;

/**
 * Lets a browser sign in to the operator's page. Its cookie is a random value that this node alone
 * knows, and opens that page and no other route, so another site can do nothing with it.
 */
public final class OperatorSessions {
  private static final String COOKIE = "citegate_operator";
  private static final String FIELD = "secret=";
  private static final Duration LIFETIME = Duration.ofHours(12);
  private static final int MOST_SESSIONS = 100;

  private final AuthFilter auth;
  private final Cache<String, Boolean> open =
      Caffeine.newBuilder()
          .expireAfterWrite(LIFETIME)
          .maximumSize(MOST_SESSIONS)
          .executor(Runnable::run)
          .build();

  OperatorSessions(AuthFilter auth) {
    this.auth = auth;
  }

  /** The secret in a header will do too. */
  public boolean isSignedIn(HttpServletRequest request) {
    return Exchange.of(request).caller() == Exchange.Caller.OPERATOR
        || !open.getAllPresent(offered(request)).isEmpty();
  }

  /** Fails with a message for the person who filled in the form. */
  public void signIn(HttpServletRequest request, HttpServletResponse response) {
    requireOwnPage(request);
    Exchange exchange = Exchange.of(request);
    auth.requireOperatorSecret(exchange, request, typedSecret(exchange.upload().bytes()));
    String token = UUID.randomUUID().toString();
    open.put(Sha256.hex(token), true);
    setCookie(request, response, token, LIFETIME);
  }

  public void signOut(HttpServletRequest request, HttpServletResponse response) {
    requireOwnPage(request);
    open.invalidateAll(offered(request));
    setCookie(request, response, "", Duration.ZERO);
  }

  /** Or any page that the operator visits could use up their tries, or sign them out. */
  private static void requireOwnPage(HttpServletRequest request) {
    String from = request.getHeader("Sec-Fetch-Site");
    // Another port or subdomain is the same site.
    if ("cross-site".equals(from) || "same-site".equals(from)) {
      throw new Failure(ErrorCode.FORBIDDEN_ORIGIN, "Use this page's form, not another site's.");
    }
  }

  /** Behind a proxy that ends TLS, only the browser knows. */
  private static boolean cameOverTls(HttpServletRequest request) {
    String origin = request.getHeader("Origin");
    return request.isSecure() || (origin != null && origin.startsWith("https://"));
  }

  private static String typedSecret(byte[] form) {
    String field = new String(form, UTF_8);
    try {
      if (field.startsWith(FIELD)) {
        return URLDecoder.decode(field.substring(FIELD.length()), UTF_8);
      }
    } catch (IllegalArgumentException badEscape) {
      // Refused below, and not as a guess.
    }
    throw new Failure(ErrorCode.UNAUTHORIZED, "Enter the operator's secret.");
  }

  private static List<String> offered(HttpServletRequest request) {
    Cookie[] cookies = request.getCookies();
    return cookies == null
        ? List.of()
        : Arrays.stream(cookies)
            .filter(cookie -> cookie.getName().equals(COOKIE))
            .map(cookie -> Sha256.hex(cookie.getValue()))
            .toList();
  }

  private static void setCookie(
      HttpServletRequest request, HttpServletResponse response, String value, Duration lifetime) {
    response.addHeader(
        "Set-Cookie",
        "%s=%s; Path=%s; Max-Age=%d; HttpOnly; SameSite=Strict%s"
            .formatted(
                COOKIE,
                value,
                Routes.DASHBOARD,
                lifetime.toSeconds(),
                cameOverTls(request) ? "; Secure" : ""));
  }
}
