package dev.citegate.fetch.body;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;

/**
 * The memory that all bodies in flight may hold between them. Bytes are counted as they arrive, so
 * a declared length claims nothing. Nobody waits for room: half-read bodies would wait on each
 * other.
 */
public final class ByteBudget {
  private final long capacity;
  private long used;

  public ByteBudget(long capacity) {
    this.capacity = capacity;
  }

  /** One body's share. Closing it returns whatever it holds, and it takes no more. */
  public final class Lease implements AutoCloseable {
    private long held;
    private boolean closed;

    void take(long bytes) {
      synchronized (ByteBudget.this) {
        if (closed || used + bytes > capacity) {
          // At once, so that the others that are short of room can go on.
          close();
          throw new Failure(
              ErrorCode.OVERLOADED, "Too many large pages are being read. Try again shortly.");
        }
        used += bytes;
        held += bytes;
      }
    }

    void giveBack(long bytes) {
      synchronized (ByteBudget.this) {
        long returned = Math.min(bytes, held);
        used -= returned;
        held -= returned;
      }
    }

    @Override
    public void close() {
      synchronized (ByteBudget.this) {
        closed = true;
        giveBack(held);
      }
    }
  }

  public Lease lease() {
    return new Lease();
  }

  public synchronized long used() {
    return used;
  }
}
