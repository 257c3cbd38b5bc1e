package dev.citegate.gate.payara;

import dev.citegate.config.Settings;
import dev.citegate.work.Deadline;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.glassfish.grizzly.Connection;

/**
 * Bounds the connections on which we wait for a request, or for the rest of one. Past a cap the
 * oldest is closed and not the newest, so that holding connections open shuts nobody out. One whose
 * request is being answered is never closed here: the bound on requests covers those.
 */
final class IdleConnections {
  /** A proxy opens many at once, and each needs a moment to send its request. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  /** The listener's own 75 s start afresh with each dripped byte. This adds the time for a body. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(90);

  /** One subscriber holds a whole IPv6 /64. */
  private static final int ADDRESS_BYTES = 8;

  private final Supplier<Settings> settings;
  private final Map<Connection<?>, ByteBuffer> addresses = new HashMap<>();

  /** With the moment at which each began to wait, oldest first. */
  private final Map<ByteBuffer, SequencedMap<Connection<?>, Deadline>> byAddress = new HashMap<>();

  IdleConnections(Supplier<Settings> settings) {
    this.settings = settings;
  }

  void add(Connection<?> connection) {
    if (!(connection.getPeerAddress() instanceof InetSocketAddress peer)) {
      return;
    }
    byte[] bytes = peer.getAddress().getAddress();
    var address = ByteBuffer.wrap(bytes, 0, Math.min(bytes.length, ADDRESS_BYTES));
    var excess = new ArrayList<Connection<?>>();
    synchronized (this) {
      if (connection.isOpen() && addresses.putIfAbsent(connection, address) == null) {
        var own = byAddress.computeIfAbsent(address, unused -> new LinkedHashMap<>());
        own.put(connection, Deadline.after(LONGEST_WAIT));
        trim(own, excess);
        trimAll(excess);
      }
    }
    close(excess);
  }

  synchronized void remove(Connection<?> connection) {
    ByteBuffer address = addresses.remove(connection);
    if (address != null) {
      byAddress.computeIfPresent(
          address,
          (unused, own) -> {
            own.remove(connection);
            return own.isEmpty() ? null : own;
          });
    }
  }

  /** Closes those that time has put past a bound. */
  void sweep() {
    var excess = new ArrayList<Connection<?>>();
    synchronized (this) {
      List.copyOf(byAddress.values()).forEach(own -> trim(own, excess));
    }
    close(excess);
  }

  synchronized int count() {
    return addresses.size();
  }

  private void trim(SequencedMap<Connection<?>, Deadline> own, List<Connection<?>> excess) {
    int cap = settings.get().limits().maxIdlePerAddress();
    while (!own.isEmpty()) {
      Duration waited = LONGEST_WAIT.minus(own.firstEntry().getValue().remaining());
      if (waited.compareTo(own.size() > cap ? GRACE : LONGEST_WAIT) < 0) {
        return;
      }
      dropOldest(own, excess);
    }
  }

  /** The address that holds most gives way. */
  private void trimAll(List<Connection<?>> excess) {
    while (addresses.size() > settings.get().limits().maxIdleConnections()) {
      Comparator<SequencedMap<Connection<?>, Deadline>> bySize = Comparator.comparingInt(Map::size);
      dropOldest(
          Collections.max(
              byAddress.values(),
              bySize.thenComparingLong(own -> -own.firstEntry().getValue().nanoTime())),
          excess);
    }
  }

  private void dropOldest(SequencedMap<Connection<?>, Deadline> own, List<Connection<?>> excess) {
    Connection<?> oldest = own.firstEntry().getKey();
    remove(oldest);
    excess.add(oldest);
  }

  /** Outside the lock, since closing calls back. It does not wait for a peer that reads nothing. */
  private static void close(List<Connection<?>> connections) {
    connections.forEach(Connection::terminateSilently);
  }
}
