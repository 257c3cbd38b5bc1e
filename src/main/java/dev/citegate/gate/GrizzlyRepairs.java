package dev.citegate.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.work.Deadline;
import java.io.CharConversionException;
import org.glassfish.grizzly.Buffer;
import org.glassfish.grizzly.Connection;
import org.glassfish.grizzly.http.HttpHeader;
import org.glassfish.grizzly.http.HttpProbe;
import org.glassfish.grizzly.http.HttpRequestPacket;
import org.glassfish.grizzly.http.HttpResponsePacket;
import org.glassfish.grizzly.http.Method;
import org.glassfish.grizzly.http.Protocol;
import org.glassfish.grizzly.http.util.Header;
import org.glassfish.grizzly.http.util.RequestURIRef;

/**
 * Mends three faults of Grizzly, Payara's HTTP layer, which no setting and no servlet can reach.
 * Grizzly calls it as it reads a request's headers and as it writes a reply's.
 */
@SuppressWarnings("rawtypes") // As Grizzly declares them.
final class GrizzlyRepairs extends HttpProbe.Adapter {
  private static final String BODY_DUE = GrizzlyRepairs.class.getName();

  /** Can be decoded, and {@link CanonicalPathFilter} refuses it. */
  private static final String REFUSED_PATH = "/%20";

  @Override
  public void onHeaderParseEvent(Connection connection, HttpHeader header, int size) {
    if (header instanceof HttpRequestPacket request) {
      if (request.isUpgrade() && !opensWebSocket(request)) {
        declineUpgrade(request);
      }
      replaceUndecodablePath(request.getRequestURIRef());
      if (request.isExpectContent()) {
        request.setAttribute(BODY_DUE, Deadline.after(Upload.MAX_TIME));
      }
    }
  }

  /**
   * Grizzly waits for the rest of a body before it closes, which lets a sender hear an early
   * refusal. A body that is overdue has had that chance.
   */
  @Override
  public void onHeaderSerializeEvent(Connection connection, HttpHeader header, Buffer buffer) {
    if (header instanceof HttpResponsePacket response) {
      HttpRequestPacket request = response.getRequest();
      if (request.isExpectContent()
          && request.getAttribute(BODY_DUE) instanceof Deadline due
          && due.expired()) {
        request.setExpectContent(false);
        request.getProcessingState().setKeepAlive(false);
      }
    }
  }

  /** Left to whichever other application of this server may want it. */
  private static boolean opensWebSocket(HttpRequestPacket request) {
    return Method.GET.equals(request.getMethod())
        && "websocket".equalsIgnoreCase(request.getUpgrade());
  }

  /**
   * Java's client and {@code curl --http2} offer to switch to HTTP/2. Grizzly takes any offer as
   * accepted, and so never finds the end of the body. This does what it then left undone.
   */
  private static void declineUpgrade(HttpRequestPacket request) {
    boolean hasBody = request.getContentLength() > 0 || request.isChunked();
    if (hasBody
        && request.getMethod().getPayloadExpectation() != Method.PayloadExpectation.ALLOWED) {
      // Grizzly answers 400, as it does without the offer.
      throw new IllegalStateException("This method takes no body");
    }
    request.getUpgradeDC().recycle();
    request.getHeaders().removeHeader(Header.Upgrade);
    request.setIgnoreContentModifiers(false);
    request.setExpectContent(hasBody);
    request
        .getProcessingState()
        .setKeepAlive(request.getProtocol() == Protocol.HTTP_1_1 && !asksToClose(request));
  }

  private static boolean asksToClose(HttpRequestPacket request) {
    for (String options : request.getHeaders().values(Header.Connection)) {
      if (options.matches("(?i).*\\bclose\\b.*")) {
        return true;
      }
    }
    return false;
  }

  /** Payara would fail again as it logged the fault, and send an empty 200. */
  private static void replaceUndecodablePath(RequestURIRef path) {
    try {
      path.getDecodedRequestURIBC(/* isSlashAllowed= */ false, UTF_8);
    } catch (CharConversionException | RuntimeException undecodable) {
      path.getRequestURIBC().setBytes(REFUSED_PATH.getBytes(UTF_8));
    }
  }
}
