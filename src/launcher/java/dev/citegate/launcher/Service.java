package dev.citegate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.logging.Logger;

/** The deployed WAR, as its operator calls it. */
final class Service {
  private static final Logger LOG = Logger.getLogger(Service.class.getName());

  /**
   * A backstop. The drain ends by itself after a job's 4 minutes, a settlement's 5 at most, and the
   * seconds around them.
   */
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private record Reply(int status, String error) {}

  private final String url;
  private final String operatorSecret;

  Service(InetSocketAddress address, String operatorSecret) {
    InetAddress bound = address.getAddress();
    String host = bound.isAnyLocalAddress() ? "127.0.0.1" : bound.getHostAddress();
    this.url = "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort();
    this.operatorSecret = operatorSecret;
  }

  String url() {
    return url;
  }

  void requireHealthy() throws IOException {
    Reply health = call("GET", "/health");
    if (health.status() != 200) {
      throw new StartFailure(
          "The service deployed, but /health answers " + health.status() + ": " + health.error());
    }
  }

  /** Returns when no sale is in flight. */
  void drain() throws IOException {
    int status = call("POST", "/internal/v1/drain").status();
    if (status / 100 != 2) {
      LOG.warning("Stopping without a drain, which answered " + status);
    }
  }

  private Reply call(String method, String path) throws IOException {
    var call = (HttpURLConnection) URI.create(url + path).toURL().openConnection(Proxy.NO_PROXY);
    try {
      call.setRequestMethod(method);
      call.setRequestProperty("x-backend-auth", operatorSecret);
      call.setReadTimeout((int) PATIENCE.toMillis());
      int status = call.getResponseCode();
      InputStream error = call.getErrorStream();
      return new Reply(status, error == null ? "" : new String(error.readAllBytes(), UTF_8));
    } finally {
      call.disconnect();
    }
  }
}
