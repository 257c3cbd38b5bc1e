package dev.citegate.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import javax.net.ServerSocketFactory;

/** A web server on loopback that sends exactly the bytes that a test tells it to. */
public final class Site implements AutoCloseable {
  /** What "endless" comes to, so that a broken limit fails its test instead of hanging it. */
  private static final long ENDLESS_BYTES = 1L << 30;

  public interface Handler {
    void answer(Call call) throws IOException;
  }

  /** Header names are in lower case. */
  public record Call(String target, Map<String, String> headers, Socket socket) {
    public void send(String bytes) throws IOException {
      send(bytes.getBytes(ISO_8859_1));
    }

    public void send(byte[] bytes) throws IOException {
      socket.getOutputStream().write(bytes);
    }

    public void head(int status, String... lines) throws IOException {
      send("HTTP/1.1 " + status + " X\r\n" + String.join("\r\n", lines));
      send(lines.length == 0 ? "\r\n" : "\r\n\r\n");
    }

    public void repeat(String bytes) throws IOException {
      byte[] block = bytes.repeat(1 + 16_384 / bytes.length()).getBytes(ISO_8859_1);
      for (long sent = 0; sent < ENDLESS_BYTES; sent += block.length) {
        send(block);
      }
    }

    public void drip(String bytes) throws IOException {
      for (int i = 0; i < 600; i++) {
        send(bytes);
        pause(50);
      }
    }

    /** Until the client hangs up. */
    public void hang() throws IOException {
      socket.getInputStream().readAllBytes();
    }
  }

  public final List<Call> calls = new CopyOnWriteArrayList<>();

  private final ServerSocket listener;
  private final Map<String, Handler> routes = new ConcurrentHashMap<>();
  private final Map<String, Handler> patterns = new ConcurrentHashMap<>();
  private final Set<Socket> open = ConcurrentHashMap.newKeySet();
  private volatile Handler takeover;

  public Site() {
    this(ServerSocketFactory.getDefault());
  }

  public Site(ServerSocketFactory sockets) {
    try {
      listener = sockets.createServerSocket(0, 256, FakeInternet.address("127.0.0.1"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Thread.startVirtualThread(this::accept);
  }

  /** {@code route} is a path, or a host and a path. Anything else is a 404. */
  public void on(String route, Handler handler) {
    routes.put(route, handler);
  }

  /** For the paths that match {@code pattern}, and have no route of their own. */
  public void onAny(String pattern, Handler handler) {
    patterns.put(pattern, handler);
  }

  /** Takes over every connection before any request is read. */
  void onConnect(Handler handler) {
    takeover = handler;
  }

  public long count(String target) {
    return calls.stream().filter(call -> call.target().equals(target)).count();
  }

  public List<String> targets() {
    return calls.stream().map(Call::target).toList();
  }

  public int openConnections() {
    return open.size();
  }

  public InetSocketAddress address() {
    return (InetSocketAddress) listener.getLocalSocketAddress();
  }

  public static Handler bytes(byte[] body, String... headers) {
    return call -> {
      call.send("HTTP/1.1 200 OK\r\nContent-Length: " + body.length + "\r\n");
      for (String header : headers) {
        call.send(header + "\r\n");
      }
      call.send("\r\n");
      call.send(body);
    };
  }

  public static Handler text(String body, String... headers) {
    return bytes(body.getBytes(UTF_8), headers);
  }

  public static Handler redirect(String location) {
    return call -> call.head(302, "Location: " + location);
  }

  public static void pause(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  public static void waitUntil(BooleanSupplier condition) {
    long end = System.nanoTime() + Duration.ofSeconds(20).toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - end > 0) {
        throw new AssertionError("The condition never came true");
      }
      pause(5);
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    for (Socket socket : open) {
      socket.close();
    }
  }

  private void accept() {
    try {
      while (true) {
        Socket socket = listener.accept();
        open.add(socket);
        Thread.startVirtualThread(() -> serve(socket));
      }
    } catch (IOException expected) {
      // The test is over.
    }
  }

  private void serve(Socket socket) {
    try (socket) {
      socket.setSoTimeout(60_000);
      socket.setTcpNoDelay(true);
      if (takeover != null) {
        takeover.answer(new Call("", Map.of(), socket));
        return;
      }
      var lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
      String requestLine = lines.readLine();
      if (requestLine == null) {
        return;
      }
      var headers = new TreeMap<String, String>();
      for (String line; (line = lines.readLine()) != null && !line.isEmpty(); ) {
        String[] header = line.split(": ", 2);
        headers.put(header[0].toLowerCase(Locale.ROOT), header[header.length - 1]);
      }
      var call = new Call(requestLine.split(" ", -1)[1], headers, socket);
      calls.add(call);
      String path = call.target().split("\\?", 2)[0];
      Handler otherwise =
          patterns.keySet().stream()
              .filter(path::matches)
              .map(patterns::get)
              .findAny()
              .orElse(missing -> missing.head(404));
      Handler anyHost = routes.getOrDefault(path, otherwise);
      routes.getOrDefault(headers.get("host") + path, anyHost).answer(call);
    } catch (IOException expected) {
      // The client hung up, which is what many tests want of it.
    } finally {
      open.remove(socket);
    }
  }
}
