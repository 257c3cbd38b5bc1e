package dev.citegate.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;

/**
 * Just enough HTTP/1.1, for either end of a connection. The benchmark shares its cores with the
 * servers that it measures, so it must take as little of them as it can.
 */
final class HttpLink implements AutoCloseable {
  private static final String LENGTH = "\r\ncontent-length:";

  private final Socket socket;
  private final InputStream in;
  private final byte[] buffer = new byte[32 * 1024];

  HttpLink(Socket socket) throws IOException {
    this.socket = socket;
    socket.setTcpNoDelay(true);
    in = socket.getInputStream();
  }

  static HttpLink to(int port) throws IOException {
    var socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout(60_000);
    return new HttpLink(socket);
  }

  /** {@code head} is the start line and any headers; the body is ASCII. */
  static byte[] message(String head, String body) {
    return (head
            + "\r\nContent-Type: application/json\r\nContent-Length: "
            + body.length()
            + "\r\n\r\n"
            + body)
        .getBytes(ISO_8859_1);
  }

  void send(byte[] message) throws IOException {
    socket.getOutputStream().write(message);
  }

  /** Sends a request, and returns the reply's status. */
  int call(byte[] request) throws IOException {
    send(request);
    return Integer.parseInt(receive(), "HTTP/1.1 ".length(), "HTTP/1.1 200".length(), 10);
  }

  /** Returns the next message's head, and drops its body. */
  String receive() throws IOException {
    int filled = 0;
    String text;
    int end;
    do {
      int read = in.read(buffer, filled, buffer.length - filled);
      if (read <= 0) {
        throw new EOFException();
      }
      filled += read;
      text = new String(buffer, 0, filled, ISO_8859_1);
      end = text.indexOf("\r\n\r\n");
    } while (end < 0);
    for (int line = text.indexOf("\r\n"); line < end; line = text.indexOf("\r\n", line + 2)) {
      if (text.regionMatches(true, line, LENGTH, 0, LENGTH.length())) {
        int length =
            Integer.parseInt(
                text.substring(line + LENGTH.length(), text.indexOf("\r\n", line + 2)).strip());
        in.skipNBytes(end + 4L + length - filled);
      }
    }
    return text.substring(0, end);
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
