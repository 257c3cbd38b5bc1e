package dev.citegate.fetch;

import dev.citegate.fetch.body.BodyBuffer;
import dev.citegate.fetch.body.BodyLimit;
import dev.citegate.work.Deadline;
import dev.citegate.work.Watchdog;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;

/** Takes a body off the wire as it was sent, and stops as soon as it is known to be too large. */
record BodyReader(
    SiteReply reply, BodyLimit limit, Connection connection, Watchdog watchdog, Deadline deadline) {
  /** How long a body that declares itself too large for a page has to show that it is a PDF. */
  private static final Duration BENEFIT_OF_DOUBT = Duration.ofSeconds(1);

  byte[] read(InputStream wire, boolean encoded) {
    long declared = limit.truncates() ? 0 : declaredLength();
    boolean labelledText = BodyLimit.isLabelledText(reply.contentType());
    int expected = labelledText ? limit.pageBytes() : limit.largest();
    if (declared > limit.largest()) {
      throw BodyLimit.exceeded(expected);
    }
    var buffer = new BodyBuffer(wire, reply.lease(), deadline);
    try {
      // What an encoded body is, and so its real limit, shows only once it is decoded.
      int allowed = expected;
      if (!encoded) {
        byte[] leading = declared > expected ? leadingSoon(buffer, expected) : buffer.leading();
        allowed = limit.admit(leading, reply.contentType());
      }
      if (declared > allowed || (!buffer.endsWithin(allowed) && !limit.truncates())) {
        throw BodyLimit.exceeded(allowed);
      }
      // Our own hanging up must never pass for the end of a page that declared no length.
      connection.requireOpen();
      return buffer.join(allowed);
    } catch (IOException e) {
      throw connection.broken("The connection broke before the whole page had arrived.");
    }
  }

  private byte[] leadingSoon(BodyBuffer buffer, int exceededLimit) {
    Future<?> hangUp = watchdog.at(deadline.within(BENEFIT_OF_DOUBT), connection::close);
    try {
      return buffer.leading();
    } catch (IOException e) {
      throw BodyLimit.exceeded(exceededLimit);
    } finally {
      hangUp.cancel(false);
    }
  }

  /** Zero if there is none. The connector has refused a malformed one. */
  private long declaredLength() {
    List<String> lengths = reply.header(HttpHeaders.CONTENT_LENGTH);
    return lengths.isEmpty() ? 0 : Long.parseLong(lengths.getFirst());
  }
}
