package dev.citegate.evidence;

import dev.citegate.json.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Shortens a report to what an agent acts on, so that it fits in the agent's context. */
public final class Brief {
  private static final List<String> KEPT_OF_A_SOURCE =
      List.of(
          "id",
          "url",
          "requested_url",
          "title",
          "published_at",
          "retrieved_at",
          "link_status",
          "stance",
          "evidence",
          "warnings");

  /** The caller has these already, in the same order. */
  private static final List<String> ECHOES = List.of("claim", "url", "quote");

  private Brief() {}

  public static JsonNode of(Object report) {
    ObjectNode brief = Json.MAPPER.valueToTree(report);
    brief.path("sources").forEach(source -> shortenSource((ObjectNode) source));
    brief
        .path("citations")
        .forEach(citation -> shortenVerdict(((ObjectNode) citation).remove(ECHOES)));
    brief.path("sentences").forEach(sentence -> shortenVerdict((ObjectNode) sentence));
    brief.forEach(Brief::dropWhatIsEmpty);
    return brief;
  }

  private static void shortenSource(ObjectNode source) {
    source.retain(KEPT_OF_A_SOURCE);
    // retrieved_at says as much.
    source.withArray("warnings").removeIf(warning -> is(warning, "code", "SERVED_FROM_CACHE"));
  }

  private static void shortenVerdict(ObjectNode verdict) {
    boolean supported = is(verdict, "status", "supported");
    if (supported || verdict.path("parts").size() == 1) {
      verdict.remove("parts");
    }
    if (supported || is(verdict, "status", "uncited")) {
      verdict.remove("basis");
    }
    if (is(verdict, "quote_match", "exact")) {
      verdict.remove("nearest_passage");
    }
  }

  private static void dropWhatIsEmpty(JsonNode node) {
    node.forEach(Brief::dropWhatIsEmpty);
    if (node instanceof ObjectNode object) {
      object.removeIf(value -> value.isNull() || (value.isArray() && value.isEmpty()));
    }
  }

  private static boolean is(JsonNode node, String field, String value) {
    return node.path(field).asString("").equals(value);
  }
}
