package dev.citegate.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.catalog.Offers;
import dev.citegate.catalog.Toolbox;
import dev.citegate.config.Settings;
import dev.citegate.config.Version;
import dev.citegate.json.Json;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ListingsTest {
  private final ObjectNode sample =
      (ObjectNode) Json.MAPPER.readTree(Path.of("src/main/webapp/assets/sample-report.json"));

  @Test
  void everyDocumentFollowsThePriceTheNetworkAndThePublicUrl() throws IOException {
    Settings settings =
        TestSettings.of(
            "X402_ANSWER_PRICE_USD", "0.0375",
            "X402_NETWORK", "eip155:8453",
            "PUBLIC_URL", "https://cite.example",
            "X402_RECIPIENT", Sandbox.newKey().getAddress());

    assertThat(page(settings).text())
        .contains("$0.0375 an answer", "Base (eip155:8453)", "https://cite.example/mcp")
        .doesNotContain("test network", "not selling");
    assertThat(Listings.llmsText(settings))
        .contains("0.0375 USDC", "Base (eip155:8453)", "https://cite.example/v1/answers", "500 characters");
    assertThat(Listings.index(settings).at("/products/0/price_usd").asString()).isEqualTo("0.0375");
    assertThat(x402(settings).at("/items/0/accepts/0/amount").asString()).isEqualTo("37500");
    assertThat(
            OpenApi.document(settings)
                .at("/paths/~1v1~1answers/post/x-payment-info/price/amount")
                .asString())
        .isEqualTo("0.0375");
  }

  @Test
  void withoutARecipientTheyAllSayThatNothingIsForSale() throws IOException {
    Settings settings = TestSettings.of();

    assertThat(page(settings).text()).contains("not selling yet");
    assertThat(Listings.llmsText(settings)).contains("not selling yet");
    assertThat(Listings.index(settings).at("/payment/pay_to").isNull()).isTrue();
    assertThat(x402(settings).get("resources")).isEmpty();
  }

  @Test
  void markupInAReportStaysText() throws IOException {
    String markup = "</blockquote><img src=x onerror=alert(1)> &amp;";
    sample.withObject("/sentences/0").put("text", markup).withObject("/evidence/0").put("excerpt", markup);

    Document page = page(TestSettings.of());

    assertThat(page.select("main img")).isEmpty();
    assertThat(page.select(".claim, blockquote").eachText()).startsWith(markup, markup);
  }

  @Test
  void theRegistryEntryNamesThisVersionAndEndpointWithinTheRegistrysLimits() {
    JsonNode entry = Json.MAPPER.readTree(Path.of("server.json"));

    assertThat(entry.get("version").asString()).isEqualTo(Version.CURRENT);
    assertThat(entry.get("description").asString()).hasSizeLessThanOrEqualTo(100);
    assertThat(entry.at("/remotes/0/url").asString()).endsWith(Toolbox.RESEARCH.path());
  }

  private Document page(Settings settings) throws IOException {
    String template = Files.readString(Path.of("src/main/webapp/index.html"));
    return Jsoup.parse(new LandingPage(template, sample).render(settings));
  }

  private static JsonNode x402(Settings settings) {
    return Listings.x402(settings, new Offers(() -> settings));
  }
}
