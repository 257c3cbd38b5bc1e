package dev.citegate.operations;

import dev.citegate.testing.Await;
import dev.citegate.testing.Node;
import dev.citegate.testing.Programs;
import dev.citegate.testing.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** nginx with the sample of the docs, changed only to use loopback ports and no TLS. */
final class Nginx implements AutoCloseable {
  private static final Path NJS = Path.of("/usr/lib/nginx/modules/ngx_http_js_module.so");

  private final Process process;
  private final Server front;

  Nginx(Path parent, int upstreamPort, String edgeSecret) throws IOException {
    Path program = Programs.require("nginx");
    Programs.require(Files.exists(NJS), "nginx's njs module");
    int port = Node.freePort();
    Path folder = Programs.share(Files.createDirectory(parent.resolve("nginx-" + port)));
    Files.copy(Path.of("docs/examples/citegate-headers.js"), folder.resolve("citegate-headers.js"));
    String sample =
        Files.readString(Path.of("docs/examples/nginx.conf"))
            .replace("/etc/nginx", folder.toString())
            .replace("127.0.0.1:8080", "127.0.0.1:" + upstreamPort)
            .replace("443 ssl", "127.0.0.1:" + port)
            .replaceAll("ssl_certificate.*", "")
            .replace("EDGE_AUTH_SECRET", edgeSecret);
    Files.writeString(
        folder.resolve("nginx.conf"),
        """
        load_module %s;
        daemon off;
        pid nginx.pid;
        events {}
        http {
          access_log off;
          client_body_temp_path temp; proxy_temp_path temp;
          fastcgi_temp_path temp; scgi_temp_path temp; uwsgi_temp_path temp;
          %s
        }
        """
            .formatted(NJS, sample));
    Path log = folder.resolve("log");
    process =
        Programs.builder(
                Map.of(), "" + program, "-p", "" + folder, "-c", "nginx.conf", "-e", "stderr")
            .redirectError(log.toFile())
            .start();
    front = new Server(port, Map.of(), log);
    Await.until(
        "nginx is up", () -> Files.exists(folder.resolve("nginx.pid")) || !process.isAlive());
    if (!process.isAlive()) {
      throw new AssertionError(front.log());
    }
  }

  Server front() {
    return front;
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
