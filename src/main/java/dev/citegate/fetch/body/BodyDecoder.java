package dev.citegate.fetch.body;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Undoes a body's encodings one at a time, counting each layer as it grows. It runs once the socket
 * is closed, so a slow server never holds a decoder's window open.
 */
public record BodyDecoder(
    BodyLimit limit, @Nullable String contentType, ByteBudget.Lease lease, Deadline deadline) {
  private static final int ANY_RATIO_UP_TO_BYTES = 1024 * 1024;
  private static final int MAX_RATIO = 100;

  public byte[] decode(byte[] wire, List<ContentEncoding> encodings) {
    long plausible = Math.max(ANY_RATIO_UP_TO_BYTES, (long) MAX_RATIO * wire.length);
    byte[] body = wire;
    for (int i = 0; i < encodings.size() && body.length > 0; i++) {
      body = undo(encodings.get(i), body, plausible, i == encodings.size() - 1);
    }
    return body;
  }

  private byte[] undo(ContentEncoding encoding, byte[] encoded, long plausible, boolean innermost) {
    int window = encoding.windowBytes(encoded);
    lease.take(window);
    try (InputStream decoded = encoding.open(encoded)) {
      var buffer = new BodyBuffer(decoded, lease, deadline);
      int allowed = innermost ? limit.admit(buffer.leading(), contentType) : limit.largest();
      if (!buffer.endsWithin((int) Math.min(allowed, plausible)) && !limit.truncates()) {
        throw plausible < allowed ? bomb() : BodyLimit.exceeded(allowed);
      }
      lease.giveBack((long) window + encoded.length);
      return buffer.join(allowed);
    } catch (Failure e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      // Brotli's decoder throws unchecked on some input, and gzip's recurses on each empty member.
      throw ContentEncoding.unsupported("The page's compressed data is damaged or cut short.");
    }
  }

  private static Failure bomb() {
    return new Failure(
        ErrorCode.RESPONSE_TOO_LARGE,
        "The page expands to over " + MAX_RATIO + " times its compressed size.");
  }
}
