package dev.citegate.fetch;

import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.ParseException;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.impl.io.ChunkedInputStream;
import org.apache.hc.core5.http.impl.io.ContentLengthInputStream;
import org.apache.hc.core5.http.impl.io.DefaultHttpResponseParserFactory;
import org.apache.hc.core5.http.impl.io.IdentityInputStream;
import org.apache.hc.core5.http.impl.io.SessionInputBufferImpl;
import org.apache.hc.core5.http.io.SessionInputBuffer;
import org.apache.hc.core5.http.message.BasicHeader;
import org.apache.hc.core5.http.message.LazyLaxLineParser;
import org.apache.hc.core5.util.CharArrayBuffer;

/**
 * Reads one response, forgiving what browsers forgive. That is safe because no connection carries a
 * second response, which is what a disagreement about framing would poison.
 */
final class ResponseParser {
  private static final int BUFFER_BYTES = 16 * 1024;
  private static final Http1Config HEADERS =
      Http1Config.custom().setMaxLineLength(64 * 1024).setMaxHeaderCount(256).build();
  private static final Http1Config TRAILERS =
      Http1Config.custom().setMaxLineLength(8 * 1024).setMaxHeaderCount(16).build();
  private static final DefaultHttpResponseParserFactory PARSERS =
      new DefaultHttpResponseParserFactory(HEADERS, new ForgivingLines(), null);

  private final InputStream wire;
  private final SessionInputBuffer buffer =
      new SessionInputBufferImpl(BUFFER_BYTES, HEADERS.getMaxLineLength());

  ResponseParser(InputStream wire) {
    this.wire = wire;
  }

  /** Skips interim responses, such as 103 Early Hints. */
  ClassicHttpResponse head() throws IOException, HttpException {
    var parser = PARSERS.create();
    while (true) {
      ClassicHttpResponse head = parser.parse(buffer, wire);
      if (head == null || head.getCode() < 100) {
        throw new HttpException("No status");
      }
      if (head.getCode() >= 200) {
        return head;
      }
    }
  }

  /** Leaves {@code head} with one Content-Length if that frames the body, and otherwise none. */
  InputStream body(ClassicHttpResponse head) throws HttpException {
    List<String> codings = values(head, "Transfer-Encoding");
    List<String> lengths = values(head, HttpHeaders.CONTENT_LENGTH);
    head.removeHeaders(HttpHeaders.CONTENT_LENGTH);
    if (!List.of("chunked", "identity").containsAll(codings)) {
      throw new HttpException("A transfer coding that was not offered");
    }
    if (codings.contains("chunked")) {
      return new ChunkedInputStream(buffer, wire, TRAILERS);
    }
    if (lengths.isEmpty()) {
      return new IdentityInputStream(buffer, wire);
    }
    if (lengths.size() > 1 || !lengths.getFirst().matches("[0-9]{1,18}")) {
      throw new HttpException("No single length");
    }
    head.addHeader(HttpHeaders.CONTENT_LENGTH, lengths.getFirst());
    return new ContentLengthInputStream(buffer, wire, Long.parseLong(lengths.getFirst()));
  }

  private static List<String> values(ClassicHttpResponse head, String name) {
    return Arrays.stream(head.getHeaders(name))
        .flatMap(header -> Arrays.stream(header.getValue().split(",")))
        .map(value -> value.strip().toLowerCase(Locale.ROOT))
        .filter(value -> !value.isEmpty())
        .distinct()
        .toList();
  }

  private static final class ForgivingLines extends LazyLaxLineParser {
    @Override
    public Header parseHeader(CharArrayBuffer line) {
      try {
        return super.parseHeader(line);
      } catch (ParseException e) {
        return new BasicHeader("Ignored-Line", "");
      }
    }
  }
}
