package dev.citegate.fetch.body;

import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Gathers a stream in pieces, paying the byte budget for each before it is allocated. */
public final class BodyBuffer {
  private static final int PIECE_BYTES = 32 * 1024;

  private final InputStream source;
  private final ByteBudget.Lease lease;
  private final Deadline deadline;
  private final List<byte[]> pieces = new ArrayList<>();
  private int size;
  private boolean ended;

  public BodyBuffer(InputStream source, ByteBudget.Lease lease, Deadline deadline) {
    this.source = source;
    this.lease = lease;
    this.deadline = deadline;
  }

  /** The start of the stream. Call it first. */
  public byte[] leading() throws IOException {
    fillTo(BodyLimit.LEADING_BYTES);
    return pieces.getFirst();
  }

  /** Reads to the end, or to one byte past {@code limit}, and says whether the end came. */
  public boolean endsWithin(int limit) throws IOException {
    fillTo(limit + 1);
    return size <= limit;
  }

  /** At most {@code limit} bytes. The lease then holds just these. */
  public byte[] join(int limit) {
    int length = Math.min(size, limit);
    lease.take(length);
    ByteBuffer whole = ByteBuffer.allocate(length);
    pieces.forEach(piece -> whole.put(piece, 0, Math.min(piece.length, whole.remaining())));
    pieces.clear();
    lease.giveBack(size);
    return whole.array();
  }

  private void fillTo(int total) throws IOException {
    while (!ended && size < total) {
      deadline.check();
      int wanted = Math.min(PIECE_BYTES, total - size);
      lease.take(wanted);
      byte[] piece = source.readNBytes(wanted);
      lease.giveBack(wanted - piece.length);
      pieces.add(piece);
      size += piece.length;
      ended = piece.length < wanted;
    }
  }
}
