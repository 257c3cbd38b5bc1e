package dev.citegate.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Approves and "settles" everything at once, so that only the server under test is measured. */
final class InstantFacilitator implements AutoCloseable {
  private static final byte[] SUPPORTED =
      reply(
          """
      {"kinds": [{"x402Version": 2, "scheme": "exact", "network": "eip155:84532"}], "extensions": [], "signers": {}}""");
  private static final byte[] VALID = reply("{\"isValid\": true}");
  private static final byte[] SETTLED =
      reply(
          "{\"success\": true, \"network\": \"eip155:84532\", \"transaction\": \"0x"
              + "ab".repeat(32)
              + "\"}");

  private final ServerSocket listener = new ServerSocket(0, 2048, InetAddress.getLoopbackAddress());
  private final AtomicInteger settling = new AtomicInteger();
  private volatile CompletableFuture<Void> release = CompletableFuture.completedFuture(null);

  InstantFacilitator() throws IOException {
    Thread.startVirtualThread(this::accept);
  }

  String url() {
    return "http://127.0.0.1:" + listener.getLocalPort();
  }

  /** Settlements wait until the result is completed. */
  CompletableFuture<Void> hold() {
    release = new CompletableFuture<>();
    return release;
  }

  int settling() {
    return settling.get();
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }

  private void accept() {
    try {
      while (true) {
        Socket socket = listener.accept();
        Thread.startVirtualThread(() -> serve(socket));
      }
    } catch (IOException closed) {
      // The benchmark is over.
    }
  }

  private void serve(Socket socket) {
    try (var link = new HttpLink(socket)) {
      while (true) {
        String head = link.receive();
        if (head.startsWith("POST /settle")) {
          settling.incrementAndGet();
          release.join();
          settling.decrementAndGet();
          link.send(SETTLED);
        } else {
          link.send(head.startsWith("POST /verify") ? VALID : SUPPORTED);
        }
      }
    } catch (IOException closed) {
      // The server dropped an idle connection.
    }
  }

  private static byte[] reply(String json) {
    return HttpLink.message("HTTP/1.1 200 OK", json);
  }
}
