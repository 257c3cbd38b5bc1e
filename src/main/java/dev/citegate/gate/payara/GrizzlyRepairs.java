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
 * Mends faults of Grizzly, Payara's HTTP layer, which no setting and no servlet can reach. It sits
 * between Grizzly's parser and the servlet container.
 */
final class GrizzlyRepairs extends BaseFilter {

  /** Can be decoded, and {@code CanonicalPathFilter} refuses it. */
  private static final String REFUSED_PATH = "/%20";

  private final Filter fileCache;
  private final Duration bodyTimeout;
  private final IdleConnections idle;

  /** It takes the place of the server's file cache, and does that filter's work after its own. */
  GrizzlyRepairs(Filter fileCache, Duration bodyTimeout, IdleConnections idle) {
    this.idle = idle;
    this.bodyTimeout = bodyTimeout;
    this.fileCache = fileCache;
  }

  Filter fileCache() {
    return fileCache;
  }

  @Override
  public NextAction handleAccept(FilterChainContext context) throws IOException {
    idle.add(context.getConnection());
    return fileCache.handleAccept(context);
  }

  @Override
  public NextAction handleClose(FilterChainContext context) throws IOException {
    idle.remove(context.getConnection());
    return fileCache.handleClose(context);
  }

  @Override
  public NextAction handleRead(FilterChainContext context) throws IOException {
    if (context.getMessage() instanceof HttpContent content
        && content.getHttpHeader() instanceof HttpRequestPacket request) {
      OpenRequest open =
          request.getAttribute(OpenRequest.ATTRIBUTE) instanceof OpenRequest known
              ? known
              : begin(request, context);
      if (content.isLast()) {
        open.arrived(idle);
      }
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
      HttpRequestPacket request = HttpContext.get(context).getRequest();
      if (request.getAttribute(OpenRequest.ATTRIBUTE) instanceof OpenRequest open) {
        hangUpIfOverdue(request, open);
        open.answered(idle);
      }
    }
    return fileCache.handleEvent(context, event);
  }

  private OpenRequest begin(HttpRequestPacket request, FilterChainContext context) {
    var open = new OpenRequest(request, context.getConnection(), Deadline.after(bodyTimeout));
    request.setAttribute(OpenRequest.ATTRIBUTE, open);
    replaceUndecodablePath(request.getRequestURIRef());
    // Its body has its own time, however long the connection was idle before.
    idle.remove(context.getConnection());
    if (request.isExpectContent()) {
      idle.add(context.getConnection());
    }
    return open;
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
  private static void hangUpIfOverdue(HttpRequestPacket request, OpenRequest open) {
    if (request.isExpectContent() && !request.isUpgrade() && open.isBodyOverdue()) {
      request.setExpectContent(false);
      request.getProcessingState().setKeepAlive(false);
    }
  }
}
