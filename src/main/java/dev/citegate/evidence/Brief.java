package dev.citegate.evidence;

import dev.citegate.json.Json;
import java.util.ArrayList;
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

  private static final int USUAL_CLAIMS = 20;
  private static final int CHARACTERS_PER_CLAIM = 795;

  private Brief() {}

  public static JsonNode of(Object report) {
    ObjectNode brief = Json.MAPPER.valueToTree(report);
    brief.path("sources").forEach(source -> shortenSource((ObjectNode) source));
    brief
        .path("citations")
        .forEach(citation -> shortenVerdict(((ObjectNode) citation).remove(ECHOES)));
    brief.path("sentences").forEach(sentence -> shortenVerdict((ObjectNode) sentence));
    shortenContexts(brief);
    brief.forEach(Brief::dropWhatIsEmpty);
    dropLinksToFit(brief);
    return brief;
  }

  /** Keeps the nearest heading, and a row's column headers. The title is with the source. */
  private static void shortenContexts(ObjectNode report) {
    List<String> titles = report.path("sources").findValuesAsString("title");
    for (JsonNode excerpt : report.findParents("context")) {
      List<String> levels = List.of(excerpt.get("context").asString("").split(" > ", -1));
      int kept = Math.min(levels.size(), levels.getLast().contains(" | ") ? 2 : 1);
      List<String> nearest =
          levels.subList(levels.size() - kept, levels.size()).stream()
              .filter(
                  level ->
                      !level.isEmpty()
                          && titles.stream().noneMatch(title -> title.startsWith(level)))
              .toList();
      ((ObjectNode) excerpt).put("context", nearest.isEmpty() ? null : String.join(" > ", nearest));
    }
  }

  /**
   * Links are a quarter of a reply. Those of second excerpts go first, then those of supported
   * claims.
   */
  private static void dropLinksToFit(ObjectNode report) {
    JsonNode verdicts = report.path(report.has("sentences") ? "sentences" : "citations");
    int room =
        CHARACTERS_PER_CLAIM * Math.max(USUAL_CLAIMS, verdicts.findValues("source_indexes").size());
    int excess = report.toString().length() - room;
    var spare = new ArrayList<JsonNode>();
    verdicts.forEach(verdict -> spare.add(verdict.at("/evidence/1")));
    verdicts
        .valueStream()
        .filter(verdict -> is(verdict, "status", "supported"))
        .forEach(verdict -> spare.add(verdict.at("/evidence/0")));
    verdicts.forEach(verdict -> spare.add(verdict.at("/evidence/0")));
    for (JsonNode excerpt : spare) {
      if (excess > 0 && excerpt.has("link")) {
        excess -= ((ObjectNode) excerpt).remove("link").toString().length();
      }
    }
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
