package dev.citegate.gate.payara;

import dev.citegate.work.Deadline;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import org.glassfish.grizzly.Connection;
import org.glassfish.grizzly.http.HttpRequestPacket;
import org.glassfish.grizzly.nio.NIOConnection;

/**
 * One request, as its connection sees it. It is kept in an attribute, which a servlet can read too.
 */
final class OpenRequest {
  static final String ATTRIBUTE = OpenRequest.class.getName();

  private static final int MOST_STRAY_BYTES = 256;

  private final HttpRequestPacket packet;
  private final Connection<?> connection;
  private final Deadline bodyDue;
  private boolean answered;

  OpenRequest(HttpRequestPacket packet, Connection<?> connection, Deadline bodyDue) {
    this.packet = packet;
    this.connection = connection;
    this.bodyDue = bodyDue;
  }

  boolean isBodyOverdue() {
    return bodyDue.expired();
  }

  /** A refusal may be sent before the body has arrived. */
  synchronized void arrived(IdleConnections idle) {
    if (!answered) {
      idle.remove(connection);
    }
  }

  void answered(IdleConnections idle) {
    synchronized (this) {
      answered = true;
    }
    idle.add(connection);
  }

  /**
   * Grizzly does not read while it waits for a reply, and so never sees the caller close. This
   * reads for it, without blocking. A request that was sent ahead of our reply is lost by that, so
   * the connection then ends with the reply, which makes its sender try again.
   */
  synchronized boolean callerWaits() {
    if (answered || !connection.isOpen()) {
      return false;
    }
    if (!(connection instanceof NIOConnection socket
        && socket.getChannel() instanceof ReadableByteChannel channel)) {
      return true;
    }
    var stray = ByteBuffer.allocate(MOST_STRAY_BYTES);
    try {
      int read;
      while ((read = channel.read(stray)) > 0) {
        packet.getProcessingState().setKeepAlive(false);
      }
      return read == 0;
    } catch (IOException reset) {
      return false;
    }
  }
}
