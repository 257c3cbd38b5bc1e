package dev.citegate.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.citegate.catalog.Product;
import dev.citegate.catalog.Routes;
import dev.citegate.json.Json;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@OnPayara
class DiscoveryIT {
  private final Server server = Server.shared();
  private final Sandbox sandbox = Sandbox.shared();
  private final JsonNode openApi = server.get("/openapi.json").json();

  @Test
  void openApiHasEveryRouteAndNoDanglingReference() {
    assertThat(openApi.get("paths").propertyNames())
        .containsExactlyElementsOf(
            Routes.ALL.stream()
                .map(route -> route.path())
                .filter(
                    path -> !path.startsWith(Routes.ASSETS) && !path.startsWith(Routes.DASHBOARD))
                .toList());
    assertThat(openApi.findValuesAsString("$ref"))
        .isNotEmpty()
        .allMatch(reference -> openApi.at(reference.substring(1)).isObject());
    assertThat(openApi.findValuesAsString("operationId")).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @EnumSource
  void aProductsResultChallengeAndRefusalsValidateAgainstOpenApi(Product product) {
    String body = Json.MAPPER.writeValueAsString(request(product));
    String internal = Routes.INTERNAL + product.path();
    Sandbox.Purchase sale =
        sandbox.buy(
            Sandbox.Client.V2,
            sandbox.newPayer(100_000),
            null,
            server.url() + product.path(),
            body);
    Answer challenge = server.post(product.path(), body);

    assertValid(schema(product.id() + "-request"), Json.MAPPER.readTree(body));
    assertValid(schema(product.id() + "-request"), product.exampleInput());
    assertValid(replySchema("POST", product.path(), 200), sale.json());
    assertValid(schema("payment-required"), challenge.decoded("PAYMENT-REQUIRED"));
    assertDescribed("POST", product.path(), 402, challenge);
    assertDescribed("POST", internal, 200, server.asOperator("POST", internal, body));
    assertDescribed("POST", internal, 400, server.asOperator("POST", internal, "{}"));
    assertDescribed("POST", internal, 401, server.post(internal, body));
    String ledger = "/internal/v1/payments";
    assertDescribed("GET", ledger, 200, server.asOperator("GET", ledger, null));
  }

  @Test
  void theOtherRepliesValidateAgainstOpenApi() {
    for (String path : List.of("/", "/health", "/openapi.json", "/.well-known/x402")) {
      assertDescribed("GET", path, 200, server.get(path));
    }
    String cache = "/internal/v1/cache";
    Answer cleared = server.asOperator("DELETE", cache + "?url=" + sandbox.siteUrl(), null);
    assertDescribed("DELETE", cache, 200, cleared);
    String list = openApi.at("/components/schemas/json-rpc/examples/0").toString();
    assertDescribed("POST", "/mcp", 200, server.post("/mcp", list));
    assertDescribed("POST", "/mcp", 400, server.post("/mcp", "{"));
    String unreadable =
        Json.MAPPER.writeValueAsString(
            Map.of("question", Sandbox.CLAIM, "urls", List.of(sandbox.siteUrl() + "/absent")));
    String evidence = "/internal/v1/evidence";
    assertDescribed("POST", evidence, 502, server.asOperator("POST", evidence, unreadable));
  }

  @ParameterizedTest
  @EnumSource
  void theListingsGiveTheTermsOfTheReal402WhichDirectoriesCanList(Product product) {
    String url = server.url() + product.path();
    var challenge = (ObjectNode) server.post(product.path(), "").decoded("PAYMENT-REQUIRED");
    JsonNode listing = server.get("/.well-known/x402").json();
    JsonNode checks = sandbox.command("bazaar", challenge);

    assertThat(listing.get("resources").values()).extracting(JsonNode::asString).contains(url);
    challenge.withObject("/accepts/0/extra").remove("resendKey");
    assertThat(listing.get("items")).contains(challenge.without("error"));
    assertThat(server.get("/llms.txt").body()).startsWith("# Citegate").contains(url);
    assertThat(checks.at("/schema/valid").asBoolean()).as("%s", checks).isTrue();
    assertThat(checks.at("/spec/valid").asBoolean()).as("%s", checks).isTrue();
    assertThat(checks.at("/listed/resourceUrl").asString()).isEqualTo(url);
    assertThat(checks.at("/listed/method").asString()).isEqualTo("POST");
    assertThat(checks.at("/listed/serviceName").asString()).isEqualTo("Citegate");
    assertThat(checks.at("/listed/tags")).isNotEmpty().isEqualTo(challenge.at("/resource/tags"));
    assertThat(challenge.at("/resource/iconUrl").asString())
        .isEqualTo(server.url() + Routes.FAVICON);
    assertThat(
            challenge
                .at("/extensions/bazaar/schema/properties/output/properties/example/properties")
                .propertyNames())
        .containsExactlyElementsOf(product.outputSchema().path("properties").propertyNames());
    assertThat(openApi.at("/info/x-guidance").asString()).contains(product.path());
  }

  @Test
  void directoriesFindAContactAndAnIcon() {
    assertThat(openApi.at("/info/contact/url").asString()).isEqualTo(server.url());
    assertThat(server.get(Routes.FAVICON).header("Content-Type")).isEqualTo("image/x-icon");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          */*                                               | application/json
          application/json, text/plain, */*                 | application/json
          text/html;q=0.5, application/json                 | application/json
          text/html;q=0                                     | application/json
          image/png                                         | application/json
          text/html,application/xml;q=0.9,*/*;q=0.8         | text/html
          """)
  void theRootIsAPageOnlyForThoseWhoPreferOne(String accept, String type) {
    Answer answer = server.get("/", "Accept", accept);

    assertThat(answer.status()).isEqualTo(200);
    assertThat(answer.header("Content-Type")).startsWith(type);
    assertThat(answer.header("Vary")).contains("Accept");
  }

  @Test
  void onlyTheDeclaredFilesOfTheWebappAreServed() {
    for (String path : List.of("/index.html", "/assets/absent.js", "/WEB-INF/web.xml")) {
      assertThat(server.get(path).status()).as(path).isEqualTo(404);
    }
  }

  /** Reads a page that is there and one that is not, so that both kinds of source are checked. */
  private Object request(Product product) {
    String page = sandbox.siteUrl() + Sandbox.SUPPORTING_PAGE;
    String absent = sandbox.siteUrl() + "/absent";
    return switch (product) {
      case ANSWERS ->
          Map.of("answer", Sandbox.CLAIM + " [1] It is red. [2]", "sources", List.of(page, absent));
      case EVIDENCE -> Map.of("question", Sandbox.CLAIM, "urls", List.of(page, absent));
      case CITATIONS ->
          Map.of(
              "citations",
              List.of(
                  Map.of("claim", Sandbox.CLAIM, "url", page, "quote", Sandbox.CLAIM),
                  Map.of("claim", Sandbox.CLAIM, "url", absent)));
      case WEATHER_ALERTS, WEATHER_FORECAST -> product.exampleInput();
    };
  }

  private void assertDescribed(String method, String path, int status, Answer answer) {
    assertThat(answer.status()).as(answer.body()).isEqualTo(status);
    assertValid(replySchema(method, path, status), answer.json());
  }

  private JsonNode replySchema(String method, String path, int status) {
    JsonNode responses =
        openApi.get("paths").get(path).get(method.toLowerCase(Locale.ROOT)).get("responses");
    String key = Integer.toString(status);
    JsonNode response = responses.get(responses.has(key) ? key : "default");
    if (response.has("$ref")) {
      response = openApi.at(response.get("$ref").asString().substring(1));
    }
    return response.requiredAt("/content/application~1json/schema");
  }

  private static JsonNode schema(String name) {
    return Json.object().put("$ref", "#/components/schemas/" + name);
  }

  private void assertValid(JsonNode schema, JsonNode value) {
    ObjectNode whole =
        ((ObjectNode) schema).deepCopy().set("components", openApi.get("components"));
    assertThat(
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(whole)
                .validate(value))
        .as("%s", value)
        .isEmpty();
  }
}
