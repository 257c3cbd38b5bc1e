package dev.citegate.model.onnx;

import dev.citegate.net.JdkRoots;
import dev.citegate.net.Redirects;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import org.apache.hc.client5.http.auth.AuthScope;
import org.apache.hc.client5.http.auth.UsernamePasswordCredentials;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.auth.BasicCredentialsProvider;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;

/** Asks a model hub for files, with the proxy and the token that other tools also look for. */
final class Hub {
  private static final Timeout CONNECT_TIMEOUT = Timeout.ofSeconds(10);
  private static final Timeout STALL_TIMEOUT = Timeout.ofSeconds(120);

  private final URI address;
  private final Function<String, @Nullable String> environment;

  /** The hub's answer, whose body is still to be read. */
  static final class Reply implements Closeable {
    private final CloseableHttpClient client;
    private final ClassicHttpResponse response;

    private Reply(CloseableHttpClient client, ClassicHttpResponse response) {
      this.client = client;
      this.response = response;
    }

    int status() {
      return response.getCode();
    }

    @Nullable Duration retryAfter() {
      Header header = response.getFirstHeader("Retry-After");
      String value = header == null ? "" : header.getValue().strip();
      if (value.matches("\\d{1,9}")) {
        return Duration.ofSeconds(Long.parseLong(value));
      }
      Instant date = DateUtils.parseStandardDate(value);
      return date == null ? null : Duration.between(Instant.now(), date);
    }

    InputStream body() throws IOException {
      return response.getEntity().getContent();
    }

    /** Closing the response would first read the rest of its body. */
    @Override
    public void close() {
      client.close(CloseMode.IMMEDIATE);
    }
  }

  Hub(URI address, Function<String, @Nullable String> environment) {
    this.address = address;
    this.environment = environment;
  }

  /** From byte {@code from} on, if the reply's status is 206. */
  Reply get(ModelFile file, long from) throws IOException {
    if (address.getHost() == null) {
      throw new IOException("there is no hub to ask");
    }
    var request =
        new HttpGet(
            "%s/%s/resolve/%s/%s"
                .formatted(address, file.repository(), file.revision(), file.name()));
    if (from > 0) {
      request.setHeader("Range", "bytes=" + from + "-");
    }
    CloseableHttpClient client = client();
    try {
      return new Reply(client, client.executeOpen(null, request, HttpClientContext.create()));
    } catch (IOException | RuntimeException e) {
      client.close(CloseMode.IMMEDIATE);
      throw e;
    }
  }

  private CloseableHttpClient client() throws IOException {
    URI secureProxy = proxy("HTTPS_PROXY");
    URI plainProxy = proxy("HTTP_PROXY");
    var passwords = new BasicCredentialsProvider();
    for (URI proxy : Arrays.asList(secureProxy, plainProxy)) {
      if (proxy != null && proxy.getUserInfo() != null) {
        String[] user = proxy.getUserInfo().split(":", 2);
        passwords.setCredentials(
            new AuthScope(hostOf(proxy)),
            new UsernamePasswordCredentials(
                user[0], user.length > 1 ? user[1].toCharArray() : new char[0]));
      }
    }
    return HttpClients.custom()
        .setConnectionManager(
            PoolingHttpClientConnectionManagerBuilder.create()
                .setTlsSocketStrategy(new DefaultClientTlsStrategy(JdkRoots.sslContext()))
                .setDefaultConnectionConfig(
                    ConnectionConfig.custom()
                        .setConnectTimeout(CONNECT_TIMEOUT)
                        .setSocketTimeout(STALL_TIMEOUT)
                        .build())
                .build())
        .setRoutePlanner(
            new DefaultRoutePlanner(null) {
              @Override
              protected @Nullable HttpHost determineProxy(HttpHost target, HttpContext context) {
                URI proxy = target.getSchemeName().equals("https") ? secureProxy : plainProxy;
                return proxy == null || isDirect(target) ? null : hostOf(proxy);
              }
            })
        .setDefaultCredentialsProvider(passwords)
        .addRequestInterceptorLast((request, entity, context) -> authorize(request))
        .disableAutomaticRetries()
        .disableContentCompression()
        .disableCookieManagement()
        .build();
  }

  /** The hub redirects to storage hosts, which must not see the token. Nor must a proxy. */
  private void authorize(HttpRequest request) throws HttpException {
    String token = variable("HF_TOKEN");
    try {
      if (!token.isEmpty()
          && request.getMethod().equals("GET")
          && Redirects.isSameOrigin(address, request.getUri())) {
        request.setHeader("Authorization", "Bearer " + token);
      }
    } catch (URISyntaxException e) {
      throw new HttpException("a redirect does not lead to a URL", e);
    }
  }

  private @Nullable URI proxy(String name) throws IOException {
    String value = variable(name);
    if (value.isEmpty()) {
      return null;
    }
    // The value may hold a password, so no message repeats it.
    var invalid = new IOException(name + " must be an address such as http://proxy.example:3128");
    try {
      var proxy = new URI(value.contains("://") ? value : "http://" + value);
      if (proxy.getHost() == null || !proxy.getScheme().matches("https?")) {
        throw invalid;
      }
      return proxy;
    } catch (URISyntaxException e) {
      throw invalid;
    }
  }

  private boolean isDirect(HttpHost target) {
    String host = "." + target.getHostName().toLowerCase(Locale.ROOT);
    return Arrays.stream(variable("NO_PROXY").toLowerCase(Locale.ROOT).split("[,\\s]+"))
        .map(entry -> "." + entry.replaceFirst("^\\*?\\.", ""))
        .anyMatch(
            entry ->
                entry.equals(".*")
                    || host.endsWith(entry)
                    || (host + ":" + target.getPort()).endsWith(entry));
  }

  private static HttpHost hostOf(URI proxy) {
    return new HttpHost(proxy.getScheme(), proxy.getHost(), proxy.getPort());
  }

  /** In either case, the lower first, as curl reads it. */
  private String variable(String name) {
    String lower = environment.apply(name.toLowerCase(Locale.ROOT));
    String value = lower == null || lower.isBlank() ? environment.apply(name) : lower;
    return value == null ? "" : value.strip();
  }
}
