package dev.citegate.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;

/** A request written byte for byte, for what no client would send. */
public final class RawRequest implements AutoCloseable {
  private final Socket socket;

  /** Connects, and sends the first part. */
  public RawRequest(Server server, String start) throws IOException {
    this(server, 1, start);
  }

  /** As if from another machine: the loopback address that ends in {@code caller}. */
  public RawRequest(Server server, int caller, String start) throws IOException {
    InetAddress from = InetAddress.getByAddress(new byte[] {127, 0, 0, (byte) caller});
    socket = new Socket(InetAddress.getLoopbackAddress(), server.port(), from, 0);
    socket.setSoTimeout(40_000);
    socket.setTcpNoDelay(true);
    send(start);
  }

  /** The whole reply to a request with no body. */
  public static String exchange(Server server, String head) throws IOException {
    try (var request = new RawRequest(server, head + "Connection: close\r\n\r\n")) {
      return request.readUntilClosed();
    }
  }

  public void send(String more) throws IOException {
    socket.getOutputStream().write(more.getBytes(ISO_8859_1));
  }

  public boolean isAnswered() throws IOException {
    return socket.getInputStream().available() > 0;
  }

  public String read(int bytes) throws IOException {
    return new String(socket.getInputStream().readNBytes(bytes), ISO_8859_1);
  }

  public String readUntilClosed() throws IOException {
    return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
