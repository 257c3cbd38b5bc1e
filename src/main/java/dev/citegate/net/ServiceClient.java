package dev.citegate.net;

import dev.citegate.config.Version;
import dev.citegate.json.Json;
import dev.citegate.work.Deadline;
import dev.citegate.work.Watchdog;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * JSON over HTTP to a facilitator, a chain node, a chat model or the weather service. It never
 * retries or follows a redirect, and the deadline closes the socket wherever the exchange stands.
 */
public final class ServiceClient implements AutoCloseable {
  private static final int MAX_BODY_BYTES = 8 << 20;
  private static final int MAX_CONNECTIONS = 2048;

  /**
   * What a service answered.
   *
   * @param headers by lower-case name
   * @param json a missing node if the body was not JSON
   */
  public record JsonReply(int status, Map<String, String> headers, JsonNode json) {}

  private final Watchdog watchdog = new Watchdog("service");
  private final CloseableHttpClient http;

  public ServiceClient() {

    var connections =
        PoolingHttpClientConnectionManagerBuilder.create()
            .setTlsSocketStrategy(new DefaultClientTlsStrategy(JdkRoots.sslContext()))
            .setMaxConnTotal(MAX_CONNECTIONS)
            .setMaxConnPerRoute(MAX_CONNECTIONS)
            .setDefaultConnectionConfig(
                ConnectionConfig.custom()

                    // The watchdog bounds every wait, and a second timer for each read is costly.
                    .setSocketTimeout(Timeout.DISABLED)
                    .setValidateAfterInactivity(TimeValue.ofMilliseconds(200))
                    .build())
            .build();
    http =
        HttpClients.custom()
            .setConnectionManager(connections)
            .setUserAgent("Citegate/" + Version.CURRENT)
            .disableAutomaticRetries()
            .disableRedirectHandling()
            .disableCookieManagement()
            .disableAuthCaching()
            .disableConnectionState()
            .disableContentCompression()
            .evictIdleConnections(TimeValue.ofSeconds(20))
            .build();
  }

  public JsonReply get(URI url, Map<String, String> headers, Deadline deadline) throws IOException {
    return send(new HttpUriRequestBase("GET", url), headers, deadline);
  }

  public JsonReply post(URI url, Map<String, String> headers, byte[] json, Deadline deadline)
      throws IOException {
    var request = new HttpUriRequestBase("POST", url);
    request.setEntity(new ByteArrayEntity(json, ContentType.create("application/json")));
    return send(request, headers, deadline);
  }

  @Override
  public void close() {
    http.close(CloseMode.IMMEDIATE);
    watchdog.close();
  }

  private JsonReply send(HttpUriRequestBase request, Map<String, String> headers, Deadline deadline)
      throws IOException {
    headers.forEach(request::setHeader);
    Future<?> cutOff = watchdog.at(deadline, request::cancel);
    try {
      return http.execute(request, response -> read(request, response));
    } catch (IllegalStateException e) {
      // How the library reports a cancel that came between two steps of the exchange.
      throw new IOException("The exchange was cut off", e);
    } finally {
      cutOff.cancel(false);
    }
  }

  private static JsonReply read(HttpUriRequestBase request, ClassicHttpResponse response)
      throws IOException {
    var headers = new HashMap<String, String>();
    for (Header header : response.getHeaders()) {
      headers.put(header.getName().toLowerCase(Locale.ROOT), header.getValue());
    }
    HttpEntity entity = response.getEntity();
    byte[] body = entity == null ? new byte[0] : entity.getContent().readNBytes(MAX_BODY_BYTES + 1);
    if (body.length > MAX_BODY_BYTES) {
      request.cancel();
      throw new IOException("The reply is over " + MAX_BODY_BYTES + " bytes");
    }
    try {
      return new JsonReply(response.getCode(), headers, Json.MAPPER.readTree(body));
    } catch (JacksonException e) {
      return new JsonReply(response.getCode(), headers, MissingNode.getInstance());
    }
  }
}
