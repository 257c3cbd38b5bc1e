package dev.citegate.source.lookup.service;

import static dev.citegate.config.LookupService.DOI;

import dev.citegate.json.Json;
import dev.citegate.source.lookup.service.ServiceCalls.Request;
import java.util.Locale;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** doi.org's handle API, which alone can show that no agency has registered a DOI. */
public record DoiResolver(ServiceCalls calls) {
  private static final int FOUND = 1;
  private static final int NOT_REGISTERED = 100;
  private static final int HAS_NO_URL = 200;

  /**
   * Where the DOI leads, which is empty if it names no address. Nothing if it is not registered.
   */
  public Optional<String> resolve(String doi, Asking asking) {
    String target =
        "/api/handles/" + ServiceCalls.inPath(doi.toLowerCase(Locale.ROOT)) + "?type=URL";
    return calls.ask(
        new Request(DOI, target, false),
        String.class,
        asking,
        reply -> {
          JsonNode handle =
              reply.status() == 404
                  ? Json.MAPPER.readTree(reply.body())
                  : ServiceCalls.jsonOf(reply);
          int code = handle.path("responseCode").asInt(0);
          if (code == NOT_REGISTERED) {
            return Optional.empty();
          }
          ServiceCalls.expect(code == FOUND || code == HAS_NO_URL);
          return Optional.of(
              handle
                  .path("values")
                  .valueStream()
                  .filter(value -> value.path("type").asString("").equals("URL"))
                  .map(value -> value.at("/data/value").asString(""))
                  .findFirst()
                  .orElse(""));
        });
  }
}
