package dev.citegate.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.config.Settings;
import dev.citegate.fetch.body.BodyLimit;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Uses real sockets, aimed only at this test's own two listeners on loopback. */
class ProxyTest {
  @Test
  void proxyVariablesAndPropertiesAreIgnored() throws Exception {
    try (var site = new Site();
        var proxy = new Site()) {
      var proxied = new AtomicInteger();
      proxy.onConnect(call -> proxied.incrementAndGet());
      site.on("/", Site.text("direct"));
      int proxyPort = proxy.address().getPort();

      // Variables can only be set for a new process. An empty list of exceptions includes loopback.
      var child =
          new ProcessBuilder(
              Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "-XX:TieredStopAtLevel=1",
              "-Djava.net.useSystemProxies=true",
              "-Dhttp.proxyHost=127.0.0.1",
              "-Dhttp.proxyPort=" + proxyPort,
              "-Dhttp.nonProxyHosts=",
              "-DsocksProxyHost=127.0.0.1",
              "-DsocksProxyPort=" + proxyPort,
              "-DsocksNonProxyHosts=",
              ProxyTest.class.getName(),
              "127.0.0.1:" + site.address().getPort());
      child.environment().keySet().removeIf(name -> name.equalsIgnoreCase("no_proxy"));
      child.environment().put("CLASSPATH", System.getProperty("java.class.path"));
      for (String name : List.of("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY")) {
        child.environment().put(name, "http://127.0.0.1:" + proxyPort);
      }
      Process fetch = child.redirectErrorStream(true).start();
      try {
        assertThat(fetch.waitFor(90, TimeUnit.SECONDS)).isTrue();
        assertThat(new String(fetch.getInputStream().readAllBytes(), UTF_8)).contains("Got direct");
      } finally {
        fetch.destroyForcibly();
      }
      assertThat(proxied).hasValue(0);
    }
  }

  public static void main(String[] origin) {
    Settings settings = TestSettings.of("APP_ENV", "sandbox", "FETCH_SANDBOX_ORIGINS", origin[0]);
    var visit = new Visit(Duration.ofSeconds(30), Deadline.after(Duration.ofSeconds(80)));
    try (var cpu = new CpuPool(1, 1);
        var fetcher = new Fetcher(() -> settings, Internet.real(), cpu);
        SiteReply reply =
            fetcher.get(
                fetcher.locate(WebUrl.parse("http://" + origin[0]), visit),
                visit,
                BodyLimit.of(settings.fetch()))) {
      System.out.println("Got " + new String(reply.body(), UTF_8));
    }
  }
}
