package dev.citegate.report;

import dev.citegate.json.Json;
import dev.citegate.report.verdict.Quotation;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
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

  private static final JsonMapper WITH_BRIEF_CONTEXTS =
      Json.MAPPER
          .rebuild()
          .addModule(new SimpleModule().addSerializer(Quotation.Context.class, new BriefContext()))
          .build();

  private static final class BriefContext extends ValueSerializer<Quotation.Context> {
    @Override
    public void serialize(
        Quotation.Context context, JsonGenerator json, SerializationContext unused) {
      json.writeString(context.brief());
    }
  }

  private Brief() {}

  public static JsonNode of(Object report) {
    ObjectNode brief = WITH_BRIEF_CONTEXTS.valueToTree(report);
    brief.path("sources").forEach(source -> shortenSource((ObjectNode) source));
    brief
        .path("citations")
        .forEach(citation -> shortenVerdict(((ObjectNode) citation).remove(ECHOES)));
    brief.path("sentences").forEach(sentence -> shortenVerdict((ObjectNode) sentence));
    brief.forEach(Brief::dropWhatIsEmpty);
    dropLinksToFit(brief);
    return brief;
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
