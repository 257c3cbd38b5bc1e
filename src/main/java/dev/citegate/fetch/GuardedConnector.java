package dev.citegate.fetch;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.fetch.url.WebUrl;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Future;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.MessageConstraintException;
import org.apache.hc.core5.http.impl.io.DefaultHttpRequestWriter;
import org.apache.hc.core5.http.impl.io.SessionOutputBufferImpl;
import org.apache.hc.core5.http.message.BasicClassicHttpRequest;
import org.glassfish.jersey.client.ClientRequest;
import org.glassfish.jersey.client.ClientResponse;
import org.glassfish.jersey.client.spi.AsyncConnectorCallback;
import org.glassfish.jersey.client.spi.Connector;
import org.glassfish.jersey.message.internal.Statuses;

/**
 * Speaks HTTP/1.1 for Jersey, over a {@link Connection} and nothing else. It takes HttpComponents'
 * codecs without its client, so there is no pool, proxy, retry or wire log that would need
 * switching off.
 */
final class GuardedConnector implements Connector {
  /** The request property that holds the {@link Connection}. Jersey's URI cannot hold every URL. */
  static final String CONNECTION = Connection.class.getName();

  /** The request property that holds how many bytes may follow the headers. */
  static final String WIRE_LIMIT = "dev.citegate.fetch.wireLimit";

  private static final int BUFFER_BYTES = 16 * 1024;
  private static final int MAX_HEADER_BYTES = 128 * 1024;
  private static final String HEADERS_TOO_LARGE = "The site's response headers are too large.";

  /** A fixed list, since an application server may add its tracing headers to any client. */
  private static final List<String> SENT_HEADERS =
      List.of(
          HttpHeaders.USER_AGENT,
          HttpHeaders.ACCEPT,
          HttpHeaders.ACCEPT_ENCODING,
          HttpHeaders.COOKIE,
          HttpHeaders.IF_NONE_MATCH,
          HttpHeaders.IF_MODIFIED_SINCE);

  @Override
  public ClientResponse apply(ClientRequest request) {
    var connection = (Connection) request.getProperty(CONNECTION);
    Socket socket = connection.open();
    try {
      send(request, connection.url(), socket.getOutputStream());
      var wire = new MeteredInput(socket.getInputStream());
      var parser = new ResponseParser(wire);
      wire.allow(MAX_HEADER_BYTES, HEADERS_TOO_LARGE);
      ClassicHttpResponse head = parser.head();
      wire.allow((Long) request.getProperty(WIRE_LIMIT), "The site sent too many bytes.");
      // A redirect's body is never read, so one with faulty framing is still followed.
      InputStream body =
          connection.wantsBody(head.getCode()) ? parser.body(head) : InputStream.nullInputStream();

      var response = new ClientResponse(Statuses.from(head.getCode()), request);
      for (Header header : head.getHeaders()) {
        response.getHeaders().add(header.getName(), header.getValue());
      }
      response.setEntityStream(body);
      return response;
    } catch (MessageConstraintException e) {
      throw new Failure(ErrorCode.RESPONSE_TOO_LARGE, HEADERS_TOO_LARGE);
    } catch (IOException | HttpException | IllegalArgumentException e) {
      throw connection.broken("The site did not send a valid HTTP response.");
    }
  }

  @Override
  public Future<?> apply(ClientRequest request, AsyncConnectorCallback callback) {
    throw new UnsupportedOperationException("Fetches block their own virtual thread");
  }

  @Override
  public String getName() {
    return "Citegate";
  }

  @Override
  public void close() {
    // Each socket belongs to its Connection.
  }

  private static void send(ClientRequest request, WebUrl url, OutputStream out)
      throws IOException, HttpException {
    var message = new BasicClassicHttpRequest("GET", null, null, url.requestTarget());
    message.addHeader(HttpHeaders.HOST, url.authority());
    for (String name : SENT_HEADERS) {
      String value = request.getHeaderString(name);
      if (value != null) {
        message.addHeader(name, value);
      }
    }
    message.addHeader("Connection", "close");
    var buffer = new SessionOutputBufferImpl(BUFFER_BYTES);
    new DefaultHttpRequestWriter().write(message, buffer, out);
    buffer.flush(out);
  }
}
