package dev.citegate.source.lookup;

import static dev.citegate.source.lookup.ServiceStandIns.DOI;
import static dev.citegate.source.lookup.ServiceStandIns.ENTRY;
import static dev.citegate.source.lookup.ServiceStandIns.FINDING;
import static dev.citegate.source.lookup.ServiceStandIns.stored;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.citegate.fetch.Site;
import dev.citegate.json.Json;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.Node;
import dev.citegate.testing.Programs;
import dev.citegate.testing.Server;
import dev.citegate.testing.Surroundings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;

/** The built WAR, the command and the doctor, with every service a stand-in on loopback. */
class LookupsIT {
  private static final String PUMPS = "Acme makes centrifugal pumps.";
  private static final String INVENTED =
      "Holm, K. (2021). Seaweed baths cure insomnia in sailors. Sleep Research, 8(2), 1–9.";
  private static final Site SITE = new Site();
  private static final Site SERVICES = new Site();
  private static final String GONE = origin(SITE) + "/gone";
  private static final String BLOCKED = origin(SITE) + "/doi/full/" + DOI;
  private static final ServiceStandIns STAND_INS = new ServiceStandIns(SERVICES, origin(SERVICES));
  private static final String DRAFT =
      """
      %s [1] %s [2] Seaweed baths cure insomnia. [3]

      ## References

      1. Acme products. %s
      2. %s
      3. %s
      """
          .formatted(PUMPS, FINDING, GONE, ENTRY, INVENTED);

  private static Node node;
  private static Server server;

  @BeforeAll
  static void start() {
    SITE.on("/doi/full/" + DOI, call -> call.head(403));
    STAND_INS.inCrossref(ServiceStandIns.kelp());
    STAND_INS.captured(GONE, "20200201024405", stored(200, "<title>Acme</title><p>" + PUMPS));
    node =
        new Node(
            Surroundings.shared()
                .settings(
                    STAND_INS.settings(
                        "FETCH_SANDBOX_ORIGINS", "127.0.0.1:" + SITE.address().getPort())));
    server = node.server();
  }

  @AfterAll
  static void stop() throws IOException {
    try (SITE;
        SERVICES) {
      if (node != null) {
        node.close();
      }
    }
  }

  @Test
  void anAnswerIsJudgedOnAnArchiveAndAnAbstractAndItsInventedReferenceIsNamed() {
    JsonNode report = run("answers", Map.of("answer", DRAFT));

    assertThat(
            report
                .path("sentences")
                .valueStream()
                .limit(3)
                .map(each -> each.path("status").asString()))
        .containsExactly("supported", "supported", "unreadable");
    JsonNode dead = report.at("/sources/0");
    assertThat(dead.path("link_status").asString()).isEqualTo("dead");
    assertThat(dead.path("read_from").asString()).isEqualTo("archive");
    assertThat(dead.path("read_url").asString()).endsWith("/web/20200201024405/" + GONE);
    assertThat(dead.path("retrieved_at").asString()).startsWith("2020-02-01");
    assertThat(report.at("/sources/1/reference/doi").asString()).isEqualTo(DOI);
    assertThat(report.at("/sources/2/reference/status").asString()).isEqualTo("not_found");
  }

  @Test
  void whatAnAbstractDoesNotSayIsUncertainInEveryProduct() {
    String silent = "The volunteers were paid forty pounds.";
    for (boolean brief : List.of(true, false)) {
      String detail = brief ? "brief" : "full";
      JsonNode evidence =
          run("evidence", Map.of("question", silent, "urls", List.of(BLOCKED), "detail", detail));
      JsonNode citations =
          run(
              "citations",
              Map.of(
                  "citations", List.of(Map.of("claim", silent, "url", BLOCKED)), "detail", detail));
      JsonNode answer =
          run(
              "answers",
              Map.of("answer", silent + " [1]", "sources", List.of(BLOCKED), "detail", detail));

      assertThat(
              List.of(
                  evidence.at("/assessment/reason"),
                  citations.at("/citations/0/reason"),
                  answer.at("/sentences/0/reason")))
          .allMatch(reason -> reason.asString().equals("uncertain"));
      for (JsonNode report : List.of(evidence, citations, answer)) {
        assertThat(report.at("/sources/0/link_status").asString()).isEqualTo("blocked");
        assertThat(report.at("/sources/0/read_from").asString()).isEqualTo("abstract");
        assertThat(report.at("/sources/0/reference/status").asString()).isEqualTo("matches");
      }
    }
  }

  @Test
  void aReferenceThatWasCheckedIsChargedAndOneThatCouldNotBeIsFree() {
    var sandbox = Surroundings.shared().sandbox();
    Credentials payer = sandbox.newPayer(30 * Cheque.CENT);
    STAND_INS.unregistered("10.5555/none");
    SERVICES.on("/doi/api/handles/10.5555/down", call -> call.head(500));

    assertThat(
            buy(
                    payer,
                    "answers",
                    10,
                    Map.of("answer", "Baths cure insomnia. [1]\n\n[1] " + INVENTED))
                .status())
        .isEqualTo(200);
    var unregistered = Map.of("question", PUMPS, "urls", List.of("doi:10.5555/none"));
    var unanswered = Map.of("question", PUMPS, "urls", List.of("doi:10.5555/down"));
    assertThat(buy(payer, "evidence", 1, unregistered).status()).isEqualTo(200);
    assertThat(buy(payer, "evidence", 1, unanswered).status()).isEqualTo(502);

    JsonNode unread = run("evidence", unregistered);
    assertThat(unread.at("/assessment/reason").asString()).isEqualTo("not_judged");
    run(
        "citations",
        Map.of("citations", List.of(Map.of("claim", PUMPS, "url", "doi:10.5555/none"))));
    assertThat(sandbox.balanceOf(payer.getAddress())).isEqualTo(19 * Cheque.CENT);
  }

  @Test
  void aSuppliedTextIsNeverSent() {
    int before = STAND_INS.asked().size();

    run(
        "answers",
        Map.of(
            "answer",
            PUMPS + " [1]",
            "sources",
            List.of(Map.of("url", BLOCKED, "title", ENTRY, "text", PUMPS))));

    assertThat(STAND_INS.asked()).hasSize(before);
  }

  @Test
  void theCommandNamesTheRepairAndTheInventedReferenceAndAsksOnceForAContact(@TempDir Path folder)
      throws IOException {
    String draft = Files.writeString(folder.resolve("draft.md"), DRAFT).toString();

    var result = Programs.finish(Programs.builder(server.settings(), "./run", "check", draft));

    assertThat(result.output())
        .contains("/web/20200201024405/" + GONE, "found no paper of this title");
    assertThat(result.errors()).containsOnlyOnce("FETCH_CONTACT_EMAIL");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void theDoctorAsksEachService() {
    STAND_INS.resolves("10.1371/journal.pone.0033693", GONE);

    String output =
        Programs.finish(Programs.builder(server.settings(), "./run", "doctor")).output();

    assertThat(output).containsPattern("ok +doi.org");
    for (String service : List.of("Crossref", "DataCite", "Europe PMC", "arXiv", "Wayback")) {
      assertThat(output).containsPattern("warn +" + service + " .*lacks a record");
    }
  }

  private static JsonNode run(String product, Map<String, ?> body) {
    Server.Answer answer =
        server.asOperator("POST", "/internal/v1/" + product, Json.MAPPER.writeValueAsString(body));
    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
    JsonNode schema =
        Json.MAPPER.readTree(
            LookupsIT.class.getResourceAsStream("/schemas/" + product + ".output.json"));
    assertThat(
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema)
                .validate(answer.json()))
        .isEmpty();
    assertThat(answer.json().at("/sources/0").propertyNames())
        .isSubsetOf(schema.at("/properties/sources/items/properties").propertyNames());
    return answer.json();
  }

  private static Server.Answer buy(
      Credentials payer, String product, int cents, Map<String, ?> body) {
    String payment = new Cheque(payer, server.recipient()).value(cents * Cheque.CENT).header();
    return server.post(
        "/v1/" + product, Json.MAPPER.writeValueAsString(body), "PAYMENT-SIGNATURE", payment);
  }

  private static String origin(Site site) {
    return "http://127.0.0.1:" + site.address().getPort();
  }
}
