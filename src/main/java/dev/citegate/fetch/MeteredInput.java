package dev.citegate.fetch;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.io.IOException;
import java.io.InputStream;

/** Counts every byte that a socket delivers, headers and chunk framing included. */
final class MeteredInput extends InputStream {
  private final InputStream source;
  private long left;
  private String refusal = "";

  MeteredInput(InputStream source) {
    this.source = source;
  }

  /** Allows so many bytes from here on, and then fails with {@code refusal}. */
  void allow(long bytes, String refusal) {
    this.left = bytes;
    this.refusal = refusal;
  }

  @Override
  public int read() throws IOException {
    var one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (left <= 0) {
      throw new Failure(ErrorCode.RESPONSE_TOO_LARGE, refusal);
    }
    int count = source.read(into, offset, (int) Math.min(length, left));
    left -= Math.max(0, count);
    return count;
  }
}
