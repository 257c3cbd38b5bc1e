package dev.citegate.gate.payara;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.work.Deadline;
import java.io.CharConversionException;
import java.io.IOException;
import java.time.Duration;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.Filter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.FilterChainEvent;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.http.HttpContent;
import org.glassfish.grizzly.http.HttpContext;
import org.glassfish.grizzly.http.HttpEvents;
import org.glassfish.grizzly.http.HttpRequestPacket;
import org.glassfish.grizzly.http.Method;
import org.glassfish.grizzly.http.util.Header;
import org.glassfish.grizzly.http.util.RequestURIRef;

/**
 * Mends three faults of Grizzly, Payara's HTTP layer, which no setting and no servlet can reach. It
 * sits between Grizzly's parser and the servlet container.
 */
final class GrizzlyRepairs extends BaseFilter {
  private static final String BODY_DUE = GrizzlyRepairs.class.getName();

  /** Can be decoded, and {@code CanonicalPathFilter} refuses it. */
  private static final String REFUSED_PATH = "/%20";

  private final Filter fileCache;
  private final Duration bodyTimeout;

  /** It takes the place of the server's file cache, and does that filter's work after its own. */
  GrizzlyRepairs(Filter fileCache, Duration bodyTimeout) {
    this.bodyTimeout = bodyTimeout;
    this.fileCache = fileCache;
  }

  Filter fileCache() {
    return fileCache;
  }

  @Override
  public NextAction handleRead(FilterChainContext context) throws IOException {
    if (context.getMessage() instanceof HttpContent content
        && content.getHttpHeader() instanceof HttpRequestPacket request
        && request.getAttribute(BODY_DUE) == null) {
      request.setAttribute(BODY_DUE, Deadline.after(bodyTimeout));
      replaceUndecodablePath(request.getRequestURIRef());
    }
    return fileCache.handleRead(context);
  }

  @Override
  public NextAction handleEvent(FilterChainContext context, FilterChainEvent event)
      throws IOException {
    if (event instanceof HttpEvents.IncomingHttpUpgradeEvent offer
        && offer.getHttpHeader() instanceof HttpRequestPacket request) {
      declineUpgrade(request);
    } else if (event instanceof HttpEvents.ResponseCompleteEvent) {
      hangUpIfOverdue(HttpContext.get(context).getRequest());
    }
    return fileCache.handleEvent(context, event);
  }

  /**
   * Java's client and {@code curl --http2} offer to switch to HTTP/2. Grizzly takes any offer as
   * accepted, and so never finds the end of the body. A WebSocket may be another application's.
   */
  private static void declineUpgrade(HttpRequestPacket request) {
    if (!Method.GET.equals(request.getMethod())
        || !"websocket".equalsIgnoreCase(request.getUpgrade())) {
      request.getUpgradeDC().recycle();
      request.getHeaders().removeHeader(Header.Upgrade);
      request.setIgnoreContentModifiers(false);
    }
  }

  /** Payara would fail again as it logged the fault, and send an empty 200. */
  private static void replaceUndecodablePath(RequestURIRef path) {
    try {
      path.getDecodedRequestURIBC(/* isSlashAllowed= */ false, UTF_8);
    } catch (CharConversionException | RuntimeException undecodable) {
      path.getRequestURIBC().setBytes(REFUSED_PATH.getBytes(UTF_8));
    }
  }

  /**
   * Grizzly waits for the rest of a body before it closes, which lets a sender hear an early
   * refusal. A body that is overdue has had that chance.
   */
  private static void hangUpIfOverdue(HttpRequestPacket request) {
    if (request.isExpectContent()
        && !request.isUpgrade()
        && request.getAttribute(BODY_DUE) instanceof Deadline due
        && due.expired()) {
      request.setExpectContent(false);
      request.getProcessingState().setKeepAlive(false);
    }
  }
}
