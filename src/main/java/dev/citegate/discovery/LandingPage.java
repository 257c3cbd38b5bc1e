package dev.citegate.discovery;

import static dev.citegate.discovery.Slots.fill;
import static dev.citegate.discovery.Slots.keepIf;
import static dev.citegate.discovery.Slots.repeat;

import dev.citegate.catalog.Product;
import dev.citegate.catalog.Toolbox;
import dev.citegate.config.Network;
import dev.citegate.config.Settings;
import dev.citegate.config.Version;
import java.util.Arrays;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import tools.jackson.databind.JsonNode;

/** Fills in index.html. */
record LandingPage(String template, JsonNode sampleReport) {
  static final String CONTENT_SECURITY_POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  String render(Settings settings) {
    Document page = Jsoup.parse(template);
    page.outputSettings().prettyPrint(false);
    Network network = settings.payments().network();
    fill(page, "url", settings.access().publicUrl());
    fill(page, "version", Version.CURRENT);
    fill(page, "network", network.title());
    fill(page, "network-id", network.id());
    fill(page, "price", "$" + Product.ANSWERS.priceText(settings));
    keepIf(page, "testnet", network != Network.BASE);
    keepIf(page, "mainnet", network == Network.BASE);
    keepIf(page, "closed", settings.payments().recipient() == null);
    repeat(
        page,
        "product",
        Arrays.asList(Product.values()),
        (item, product) -> {
          fill(item, "title", product.title());
          fill(item, "cost", "$" + product.priceText(settings));
          fill(item, "description", product.description());
          fill(item, "limits", product.limits(settings));
          fill(item, "route", "POST " + product.path());
          fill(item, "tool", "MCP " + Toolbox.selling(product).path() + " " + product.tool());
        });
    showSample(page);
    return page.outerHtml();
  }

  private void showSample(Document page) {
    repeat(
        page,
        "sentence",
        sampleReport.get("sentences"),
        (item, sentence) -> {
          String status = sentence.get("status").asString();
          JsonNode source =
              sampleReport.get("sources").get(sentence.at("/source_indexes/0").asInt());
          boolean dead = source.get("link_status").asString().equals("dead");
          String label =
              dead ? "dead link" : sentence.path("reason").asString(status).replace('_', ' ');
          fill(item, "claim", sentence.get("text").asString());
          fill(item, "verdict", label).addClass(dead ? "dead" : status);
          fill(item, "origin", source.get("url").asString());
          if (sentence.has("evidence")) {
            fill(item, "excerpt", sentence.at("/evidence/0/excerpt").asString());
          } else {
            item.select("blockquote").remove();
          }
        });
  }
}
