package dev.citegate.mcp;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The calls in progress on this node. A client of a 2025 revision that times out leaves its
 * connection open, and sends a notice by another. Every client numbers its requests from zero, so
 * the handshake gives each a random session id, which serves only to tell whose request is meant.
 */
final class Cancellations {
  private record Key(String session, Object requestId) {}

  private final Map<Key, AtomicBoolean> calls = new ConcurrentHashMap<>();

  /** Returns the flag that {@link #cancel} sets. Hand it to {@link #end} afterwards. */
  AtomicBoolean begin(@Nullable String session, Object requestId) {
    var cancelled = new AtomicBoolean();
    if (session != null) {
      calls.put(new Key(session, requestId), cancelled);
    }
    return cancelled;
  }

  void end(@Nullable String session, Object requestId, AtomicBoolean flag) {
    if (session != null) {
      calls.remove(new Key(session, requestId), flag);
    }
  }

  void cancel(@Nullable String session, Object requestId) {
    AtomicBoolean cancelled = session == null ? null : calls.get(new Key(session, requestId));
    if (cancelled != null) {
      cancelled.set(true);
    }
  }
}
