package dev.citegate.testing;

import dev.citegate.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The built WAR running somewhere, as its callers and its operator see it. */
public final class Server {
  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();

  /** A reply. */
  public record Answer(int status, HttpHeaders headers, String body) {
    public JsonNode json() {
      return Json.MAPPER.readTree(body);
    }

    public String header(String name) {
      return headers.firstValue(name).orElse(null);
    }

    /** An x402 header, decoded. */
    public JsonNode decoded(String header) {
      return Json.MAPPER.readTree(Base64.getDecoder().decode(header(header)));
    }

    /** Such as "200" or "409 PAYMENT_REUSED". */
    public String outcome() {
      return status < 400
          ? Integer.toString(status)
          : status + " " + json().at(status == 402 ? "/code" : "/error/code").asString("");
    }
  }

  private final int port;
  private final Map<String, String> settings;
  private final Path log;

  public Server(int port, Map<String, String> settings, Path log) {
    this.port = port;
    this.settings = Map.copyOf(settings);
    this.log = log;
  }

  /** The server that every {@link OnPayara} class shares, wired to {@link Surroundings#shared}. */
  public static Server shared() {
    return SharedDeployment.server();
  }

  public int port() {
    return port;
  }

  public String url() {
    return "http://127.0.0.1:" + port;
  }

  public Map<String, String> settings() {
    return settings;
  }

  public String operatorSecret() {
    return settings.get("BACKEND_AUTH_SECRET");
  }

  public String recipient() {
    return settings.get("X402_RECIPIENT");
  }

  /** Headers are names and values in turn. */
  public Answer get(String path, String... headers) {
    return send("GET", path, null, headers);
  }

  public Answer post(String path, String body, String... headers) {
    return send("POST", path, body.getBytes(StandardCharsets.UTF_8), headers);
  }

  public Answer asOperator(String method, String path, String body) {
    return send(
        method,
        path,
        body == null ? null : body.getBytes(StandardCharsets.UTF_8),
        "x-backend-auth",
        operatorSecret());
  }

  /** The payer's rows in the ledger, newest first. */
  public JsonNode payments(String payer) {
    return asOperator(
            "GET", "/internal/v1/payments?limit=500&payer=" + payer.toLowerCase(Locale.ROOT), null)
        .json()
        .path("payments");
  }

  public Answer send(String method, String path, byte[] body, String... headers) {
    var request =
        HttpRequest.newBuilder(URI.create(url() + path))
            .timeout(Duration.ofMinutes(5))
            .method(
                method,
                body == null
                    ? HttpRequest.BodyPublishers.noBody()
                    : HttpRequest.BodyPublishers.ofByteArray(body));
    for (int i = 0; i < headers.length; i += 2) {
      request.header(headers[i], headers[i + 1]);
    }
    try {
      HttpResponse<String> response =
          HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
      return new Answer(response.statusCode(), response.headers(), response.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Everything logged so far, the server's own lines included. */
  public String log() {
    try {
      return Files.readString(log, StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
