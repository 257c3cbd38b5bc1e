package dev.citegate.source;

import static dev.citegate.source.LookupsRig.SERVICES;
import static dev.citegate.source.LookupsRig.codes;
import static dev.citegate.source.ReferenceCheck.Status.MATCHES;
import static dev.citegate.source.ReferenceCheck.Status.MISMATCH;
import static dev.citegate.source.ReferenceCheck.Status.NOT_FOUND;
import static dev.citegate.source.ReferenceCheck.Status.UNKNOWN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.fetch.Site;
import dev.citegate.json.Json;
import dev.citegate.source.Consultation.Origin;
import dev.citegate.source.lookup.Recordings;
import dev.citegate.source.lookup.ServiceStandIns;
import dev.citegate.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** The services' real replies, replayed on the fake internet. */
class RecordedRepliesTest {
  private static final String PLOS = "10.1371/journal.pone.0033693";
  private static final String EPA = "http://epa.gov/climatechange";

  @RegisterExtension final SourcesRig rig = new SourcesRig();
  private final LookupsRig lookups = new LookupsRig(rig);

  @Test
  void crossrefsWorksMatchAndACorrectionOrANewVersionIsNoRetraction() throws IOException {
    replay("crossref-work.yaml", "doiorg-ra-and-crossref-updated-by.yaml");
    String entry =
        "Sadasivan S, Pond BB, Pani AK, et al. Methylphenidate exposure induces dopamine neuron loss and activation of microglia in the basal ganglia of mice. PLoS One. 2012;7(3):e33693. doi:";

    ReferenceCheck right = lookups.consult(null, entry + PLOS + ".").reference();
    ReferenceCheck wrong =
        lookups.consult(null, entry + "10.1371/journal.ppat.1008184").reference();

    assertThat(right.status()).isEqualTo(MATCHES);
    assertThat(right.year()).isEqualTo(2012);
    assertThat(right.retracted()).isFalse();
    assertThat(wrong.status()).isEqualTo(MISMATCH);
    assertThat(wrong.authors()).contains("Sabrina Mühlen");
    assertThat(wrong.retracted()).isFalse();
  }

  @Test
  void aWorkWithNoAuthorsMatchesByItsTitle() throws IOException {
    rig.site.on(
        "/crossref/works/10.1007/s40278-023-41815-2",
        answer(Recordings.in(file("unpaywall-openalex-crossref.yaml")).get(3)));

    assertThat(
            status(
                "Convalescent-anti-sars-cov-2-plasma/immune-globulin. Reactions Weekly 1962, 145 (2023). doi:10.1007/s40278-023-41815-2"))
        .isEqualTo(MATCHES);
  }

  @Test
  void crossrefs404LeadsToDataCiteAndAnErrorPageOfTheResolverProvesNothing() throws IOException {
    replay("crossref-404.yaml", "datacite-doi.yaml");
    rig.site.on(
        "/doi/api/handles/10.1371/notarealdoi",
        answer(Recordings.in(file("doiorg-404.yaml")).getFirst()));

    Consultation data =
        lookups.consult(
            null,
            "Dworkin, I., Pool, J. (2015). Drosophila melanogaster wing images from low and high altitude populations in Ethiopia and Zambia. https://doi.org/10.6084/m9.figshare.1449060");

    assertThat(data.reference().status()).isEqualTo(MATCHES);
    assertThat(data.copy().document().bodyText()).contains("raw wing images from Drosophila");
    assertThat(status("doi:10.1371/notarealdoi")).isEqualTo(UNKNOWN);
  }

  @Test
  void aSearchThatReturnsOtherWorksFindsNothing() throws IOException {
    replay("crossref-query.yaml");

    assertThat(
            status(
                "Holm, K. (2022). Communicating ecology to sailors and their families. Ecology, 8(2), 1–9."))
        .isEqualTo(NOT_FOUND);
  }

  @Test
  void arxivsHitIsReadAsItsAbstractWhenThePdfCannotBeHad() throws IOException {
    arxiv("arxiv-hit.json");
    rig.internet.name("arxiv.org");

    Consultation found =
        lookups.consult(
            null,
            "C. Stanley and T. Windisch. Heat-bath random walks with Markov bases. arXiv:1605.08386, 2016.");

    assertThat(found.reference().status()).isEqualTo(MATCHES);
    assertThat(found.copy().origin()).isEqualTo(Origin.ABSTRACT);
    assertThat(found.copy().document().bodyText()).startsWith("Graphs on lattice points");
  }

  @Test
  void arxivsEmptyFeedMeansNoSuchPaper() throws IOException {
    arxiv("arxiv-unknown.json");

    assertThat(status("arXiv:0000.0000")).isEqualTo(NOT_FOUND);
  }

  @Test
  void arxivsErrorEntryIsNoPaper() throws IOException {
    arxiv("arxiv-malformed.json");

    assertThat(status("arXiv:2313.99999")).isEqualTo(UNKNOWN);
  }

  @Test
  void europePmcsXmlIsNotTakenForNoHits() throws IOException {
    rig.site.on(
        "/epmc/search",
        Site.text(
            Files.readString(file("europepmc-core-2014.yml"))
                .replaceFirst("(?s).*?<\\?xml", "<?xml")));

    assertThat(status("PMID: 9855500")).isEqualTo(UNKNOWN);
  }

  @Test
  void theArchivesRedirectsAreFollowedAndAnotherPageIsNamedAsSuch() throws IOException {
    replay("wayback-id-redirects.yaml", "wayback-cdx-blocked.yaml");
    rig.site.onAny(
        "/archive/web/\\d+id_/" + EPA, Site.redirect("/archive/web/20200201020357id_/" + EPA));

    Consultation found = lookups.consult(EPA, null);

    assertThat(found.copy().url())
        .endsWith(
            "/web/20200201024405/https://www.epa.gov/sites/production/files/signpost/cc.html");
    assertThat(found.copy().retrievedAt()).isEqualTo("2020-02-01T02:44:05Z");
    assertThat(found.warnings().getFirst().message()).contains("redirected to another page");
  }

  @Test
  void theIndexsRowsNameEarlierCaptures() throws IOException {
    replay("wayback-cdx-hit.yaml");
    String link = "http://nasa.gov/";
    lookups.services.captured(link, "20240101000000", ServiceStandIns.stored(404, ""));
    lookups.services.capturedEarlier(
        link, "19961231235847", ServiceStandIns.stored(200, SourcesRig.html("Welcome.")));

    assertThat(codes(lookups.consult(link, null))).containsExactly("READ_FROM_ARCHIVE");
  }

  private ReferenceCheck.Status status(String entry) {
    return lookups.consult(null, entry).reference().status();
  }

  private void replay(String... cassettes) throws IOException {
    for (String cassette : cassettes) {
      for (Recordings.Exchange exchange : Recordings.in(file(cassette))) {
        String path =
            exchange.url().replaceFirst("https://(?:api|web)?\\.?(\\w+)\\.org([^?]*).*", "/$1$2");
        rig.site.on(path, answer(exchange));
      }
    }
  }

  private void arxiv(String name) throws IOException {
    JsonNode reply = Json.MAPPER.readTree(Files.readString(file(name)));
    rig.site.on(
        "/arxiv/api/query",
        call -> {
          call.head(reply.path("status_code").asInt());
          call.send(reply.path("body").asString().getBytes(UTF_8));
        });
  }

  private static Site.Handler answer(Recordings.Exchange exchange) {
    return call -> {
      call.head(
          exchange.status(),
          exchange.headers().stream()
              .map(header -> header.replace("https://web.archive.org", SERVICES + "/archive"))
              .toArray(String[]::new));
      call.send(exchange.body().getBytes(UTF_8));
    };
  }

  private static Path file(String name) {
    return SharedData.require("conformance/lookups/" + name);
  }
}
