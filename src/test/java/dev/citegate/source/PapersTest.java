package dev.citegate.source;

import static dev.citegate.source.LookupsRig.codes;
import static dev.citegate.source.ReferenceCheck.Status.MATCHES;
import static dev.citegate.source.ReferenceCheck.Status.MISMATCH;
import static dev.citegate.source.ReferenceCheck.Status.NOT_FOUND;
import static dev.citegate.source.ReferenceCheck.Status.UNKNOWN;
import static dev.citegate.source.SourcesRig.html;
import static dev.citegate.source.lookup.ServiceStandIns.DOI;
import static dev.citegate.source.lookup.ServiceStandIns.ENTRY;
import static dev.citegate.source.lookup.ServiceStandIns.FINDING;
import static dev.citegate.source.lookup.ServiceStandIns.TITLE;
import static dev.citegate.source.lookup.ServiceStandIns.feed;
import static dev.citegate.source.lookup.ServiceStandIns.kelp;
import static dev.citegate.source.lookup.ServiceStandIns.kelpInMedline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.ErrorCode;
import dev.citegate.fetch.FakeInternet;
import dev.citegate.fetch.Site;
import dev.citegate.ops.Metrics;
import dev.citegate.source.Consultation.Origin;
import dev.citegate.source.lookup.Lookups;
import dev.citegate.source.lookup.ServiceStandIns;
import dev.citegate.testing.Await;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** References, open copies and abstracts. */
class PapersTest {
  private static final String BLOCKED = "http://publisher.example/doi/full/" + DOI;
  private static final String INVENTED =
      "Holm, K. (2021). Seaweed baths cure insomnia in sailors. Sleep Research, 8(2), 1–9.";

  @RegisterExtension final SourcesRig rig = new SourcesRig();
  private final LookupsRig papers = new LookupsRig(rig);
  private final ServiceStandIns services = papers.services;

  PapersTest() {
    rig.site.on("/doi/full/" + DOI, call -> call.head(403));
    services.inCrossref(kelp());
  }

  @Test
  void anEntryWithNoLinkIsFoundAndItsAbstractRead() {
    Consultation found = papers.consult(null, ENTRY);

    assertThat(found.reference())
        .isEqualTo(
            new ReferenceCheck(
                MATCHES, DOI, TITLE, List.of("Anna Rask", "Bernd Müller"), 2020, false));
    assertThat(found.copy().origin()).isEqualTo(Origin.ABSTRACT);
    assertThat(found.copy().document().bodyText()).contains(FINDING).doesNotContain("jats");
  }

  @Test
  void anInventedArticleIsNotFoundButABookOrANoteIsUnknown() {
    assertThat(status(null, INVENTED)).isEqualTo(NOT_FOUND);
    assertThat(status(null, "Holm, K. (2021). A history of seaweed baths. Tern Press."))
        .isEqualTo(UNKNOWN);
    assertThat(status(null, "Minutes of our meeting with Acme")).isEqualTo(UNKNOWN);
    assertThat(services.asked()).noneMatch(target -> target.contains("Acme"));
  }

  @Test
  void aPaperThatIsOnlyLikeTheOneCitedIsNotReadInItsPlace() {
    Consultation found =
        papers.consult(null, ENTRY.replace("Rask", "Holm").replace("Müller", "Stone"));

    assertThat(found.reference().status()).isEqualTo(MISMATCH);
    assertThat(found.copy()).isNull();
  }

  @Test
  void aServiceThatHangsLeavesTimeToTryTheLink() {
    rig.site.onAny("/doi/api/.*", Site.Call::hang);
    rig.site.on("/epmc/search", Site.Call::hang);
    rig.site.on("/17", SourcesRig.article(FINDING));
    rig.site.on("/" + DOI, SourcesRig.article(FINDING));

    for (String link : List.of("http://pubmed.ncbi.nlm.nih.gov/17", "http://doi.org/" + DOI)) {
      Deadline deadline = Deadline.after(Duration.ofSeconds(4));
      assertThat(papers.lookups.consult(link, null, Duration.ZERO, deadline, Supplier::get).link())
          .isInstanceOf(Source.WebPage.class);
    }
  }

  @Test
  void aLinkDoesNotWaitBehindItsJobsOtherLookUps() {
    rig.site.on("/epmc/search", Site.Call::hang);
    rig.site.on("/17", SourcesRig.article(FINDING));
    Deadline deadline = Deadline.after(Duration.ofSeconds(4));
    var others =
        Parallel.start(
            () ->
                Parallel.map(
                    List.of(1, 2, 3, 4),
                    n ->
                        papers.lookups.consult(
                            null, "PMID: " + n, Duration.ZERO, deadline, Supplier::get)));
    Await.until("the service hangs", Duration.ofSeconds(4), () -> !services.asked().isEmpty());
    Site.pause(100);

    Consultation found =
        papers.lookups.consult(
            "http://pubmed.ncbi.nlm.nih.gov/17", null, Duration.ZERO, deadline, Supplier::get);

    assertThat(found.link()).isInstanceOf(Source.WebPage.class);
    assertThat(Parallel.await(others)).allMatch(each -> each.reference().status() == UNKNOWN);
  }

  @Test
  void theResolverIsAskedBeforeTheLinkTakesAFetchsTurn() {
    services.resolves(DOI, SourcesRig.URL);
    var resolvedFirst = new ArrayList<Boolean>();

    papers.lookups.consult(
        "https://doi.org/" + DOI,
        null,
        Duration.ZERO,
        Deadline.after(Duration.ofSeconds(30)),
        fetch -> {
          resolvedFirst.add(services.asked().stream().anyMatch(asked -> asked.startsWith("/doi/")));
          return fetch.get();
        });

    assertThat(resolvedFirst).containsExactly(true);
  }

  @Test
  void aNoticeAboutAPaperIsNotTakenForIt() {
    ObjectNode notice = kelp().put("DOI", "10.5555/notice");
    notice.putArray("title").add("Retraction: " + TITLE);
    rig.site.on(
        "/crossref/works",
        ServiceStandIns.json(Map.of("message", Map.of("items", List.of(notice, kelp())))));

    assertThat(papers.consult(null, ENTRY).reference().doi()).isEqualTo(DOI);
  }

  @Test
  void aLongListOfAuthorsLeavesTheTitleInTheSearch() {
    papers.consult(null, "Rask, A., ".repeat(80) + ENTRY);

    assertThat(services.asked().getFirst()).contains(TITLE);
  }

  @Test
  void aPaperThatOnlyPubMedHasIsFound() {
    ObjectNode record =
        kelpInMedline()
            .put("title", "Seaweed baths cure insomnia in sailors.")
            .put("pubYear", "2021");
    record.remove(List.of("doi", "authorList"));
    services.inEuropePmc(record);

    assertThat(status(null, INVENTED)).isEqualTo(MATCHES);
  }

  @Test
  void aRealLinkToAnotherPaperIsAMismatchByItsAddressOrByItsPage() {
    rig.site.on(
        "/paper",
        Site.text(
            "<meta name=citation_doi content='doi:" + DOI + "'>" + html(FINDING),
            "Content-Type: text/html"));

    for (String link : List.of(BLOCKED, "http://publisher.example/paper")) {
      Consultation found = papers.consult(link, INVENTED);
      assertThat(found.reference().status()).isEqualTo(MISMATCH);
      assertThat(found.reference().title()).isEqualTo(TITLE);
      assertThat(status(link, ENTRY)).isEqualTo(MATCHES);
      assertThat(status(link, null)).isEqualTo(MATCHES);
    }
  }

  @Test
  void aPageThatIsNoPaperIsNotLookedUp() {
    assertThat(papers.consult(SourcesRig.URL, "Acme products, accessed May 1, 2025").reference())
        .isNull();
    assertThat(services.asked()).isEmpty();
  }

  @Test
  void aPaperThatExistsDoesNotVouchForALinkToSomethingElse() {
    assertThat(status(SourcesRig.URL, ENTRY)).isEqualTo(UNKNOWN);
  }

  @Test
  void aDoiIsResolvedThroughTheApiAndIsDeadOnlyIfThatSaysSo() {
    services.resolves(DOI, SourcesRig.URL);
    services.unregistered("10.5555/none");

    var page = (Source.WebPage) papers.consult("https://doi.org/10.5555/KELP.2020.17", null).link();
    Consultation none = papers.consult("https://doi.org/10.5555/none", null);

    assertThat(page.answer().redirectChain())
        .containsExactly("https://doi.org/10.5555/KELP.2020.17", SourcesRig.URL);
    assertThat(((Source.Unreadable) none.link()).isDead()).isTrue();
    assertThat(none.reference().status()).isEqualTo(NOT_FOUND);
    assertThat(rig.internet.lookups).doesNotContain("doi.org");
    // A bare 404 is no word of the resolver's.
    assertThat(status(null, "doi:10.5555/silent")).isEqualTo(UNKNOWN);
  }

  @Test
  void anInventedDoiOnARealPaperIsAMismatchThatGivesTheRightOne() {
    services.unregistered("10.5555/none");

    ReferenceCheck check = papers.consult("https://doi.org/10.5555/none", ENTRY).reference();

    assertThat(check.status()).isEqualTo(MISMATCH);
    assertThat(check.doi()).isEqualTo(DOI);
  }

  @Test
  void aDoiOfAnotherAgencyIsUnknown() {
    services.resolves("10.5555/elsewhere", SourcesRig.URL);

    assertThat(status("https://doi.org/10.5555/elsewhere", null)).isEqualTo(UNKNOWN);
  }

  @Test
  void aScienceDirectLinkIsKnownByItsPii() {
    ObjectNode work = kelp();
    work.putArray("alternative-id").add("S0140673620301835");
    services.inCrossref(work);

    assertThat(status("http://journals.example/science/article/pii/S0140673620301835", ENTRY))
        .isEqualTo(MATCHES);
    assertThat(status("http://journals.example/science/article/pii/S0140673620309999", null))
        .isEqualTo(UNKNOWN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"retraction", "withdrawal", "correction", "new_version", "expression_of_concern"})
  void onlyARetractionIsOne(String update) {
    ObjectNode work = kelp();
    work.putArray("updated-by").addObject().put("type", update);
    services.inCrossref(work);

    Consultation found = papers.consult(BLOCKED, ENTRY);

    boolean retracted = update.equals("retraction") || update.equals("withdrawal");
    assertThat(found.reference().retracted()).isEqualTo(retracted);
    assertThat(codes(found).contains("RETRACTED")).isEqualTo(retracted);
  }

  @Test
  void pubMedGoesThroughEuropePmcAndItsOwnPagesAreLeftAlone() {
    ObjectNode record = kelpInMedline();
    record.withArray("/pubTypeList/pubType").add("Retracted Publication");
    services.inEuropePmc(record);

    Consultation found = papers.consult("https://pubmed.ncbi.nlm.nih.gov/31000017/", ENTRY);

    assertThat(found.link()).isNull();
    assertThat(found.reference().retracted()).isTrue();
    assertThat(found.copy().document().bodyText()).contains(FINDING, "p<0.05");
    assertThat(rig.internet.lookups).containsOnly("services.example");
  }

  @Test
  void anOpenPapersWholeTextIsReadWithoutItsReferences() {
    services.inEuropePmc(kelpInMedline().put("isOpenAccess", "Y"));
    rig.site.on(
        "/epmc/PMC7000017/fullTextXML",
        Site.text(
            """
            <?xml version="1.0"?><!DOCTYPE article PUBLIC "-//NLM//DTD" "JATS.dtd"><article><front><article-meta>
            <title-group><article-title>Kelp</article-title></title-group><abstract><p>In short.</p></abstract></article-meta></front>
            <body><sec><title>Methods</title><p>We enrolled 120 adults in <italic>Leeds</italic><xref ref-type="bibr" rid="a"/>.</p>
            <table-wrap><label>Table 1</label><table><thead><tr><th>Arm</th><th>Adults</th></tr></thead>
            <tbody><tr><td>Kelp</td><td>61</td></tr><tr><td>Placebo</td><td>59</td></tr></tbody></table></table-wrap></sec></body>
            <back><ref-list><ref>Kelp cures everything.</ref></ref-list></back></article>"""));

    for (String link : List.of(BLOCKED, "https://pmc.ncbi.nlm.nih.gov/articles/PMC7000017/")) {
      Consultation.Copy copy = papers.consult(link, null).copy();
      assertThat(copy.origin()).isEqualTo(Origin.OPEN_COPY);
      assertThat(copy.document().bodyText())
          .contains("In short.", "We enrolled 120 adults in Leeds.", "61")
          .doesNotContain("cures");
    }
  }

  @Test
  void aPublishersCopyIsReadOnlyIfItIsOpenAndIsThePaper() {
    offer("http://open.example/copy", "https://publisher.example/terms");
    rig.site.on("/copy", SourcesRig.article(TITLE + ". " + FINDING));
    assertThat(fresh(BLOCKED).copy().origin()).isEqualTo(Origin.ABSTRACT);

    offer("http://open.example/copy", "http://creativecommons.org/licenses/by/4.0/");
    assertThat(fresh(BLOCKED).copy().url()).isEqualTo("http://open.example/copy");

    rig.site.on("/copy", SourcesRig.article("Subscribe to read on."));
    assertThat(fresh(BLOCKED).copy().origin()).isEqualTo(Origin.ABSTRACT);
  }

  @Test
  void everyAddressThatAServiceGivesPassesTheGuard() {
    rig.internet.name("inside.example", "10.0.0.7");
    offer("http://inside.example/page", "http://creativecommons.org/licenses/by/4.0/");
    services.resolves(DOI, "http://10.0.0.8/page");
    rig.site.on("/datacite/dois/10.5555/led", Site.redirect("http://10.0.0.9/page"));

    Consultation found = papers.consult("https://doi.org/" + DOI, null);
    papers.consult(null, "doi:10.5555/led");

    assertThat(((Source.Unreadable) found.link()).failure().code())
        .isEqualTo(ErrorCode.BLOCKED_URL);
    assertThat(found.copy().origin()).isEqualTo(Origin.ABSTRACT);
    assertThat(rig.internet.dialled)
        .allMatch(address -> address.startsWith(FakeInternet.PUBLIC_ADDRESS));
  }

  @Test
  void aSandboxIsNeverLedOutAndItsServicesAreClosedToCallers() {
    rig.set("APP_ENV", "sandbox", "LOOKUPS", "on", "DOI_API_URL", "http://127.0.0.1:9100/doi");
    services.resolves(DOI, SourcesRig.URL);

    for (String link :
        List.of(
            "https://doi.org/" + DOI,
            "https://doi.org/10.5555/silent",
            "http://127.0.0.1:9100/page")) {
      assertThat(papers.consult(link, null).link()).isInstanceOf(Source.Unreadable.class);
    }
    rig.set("APP_ENV", "sandbox", "LOOKUPS", "on");
    assertThat(papers.consult("https://doi.org/" + DOI, ENTRY).link())
        .isInstanceOf(Source.Unreadable.class);
    assertThat(papers.consult(null, ENTRY).reference()).isNull();

    assertThat(rig.internet.dialled).containsOnly("127.0.0.1:9100");
    assertThat(rig.site.count("/page")).isZero();
  }

  @Test
  void aLinkWithAQueryOrOneThatIsRefusedIsNeverSent() {
    papers.consult(BLOCKED + "?token=secret", "A note https://doi.org/" + DOI + "?token=secret");
    papers.consult("http://site.example/gone?token=secret", null);
    papers.consult("http://wiki.internal/doi/" + DOI, ENTRY);
    papers.consult("notes/paper.pdf", ENTRY);
    assertThat(services.asked()).isEmpty();

    papers.consult(
        "http://site.example/gone?token=secret", ENTRY + " http://site.example/gone?token=secret");
    assertThat(services.asked())
        .isNotEmpty()
        .noneMatch(target -> target.matches(".*(secret|gone).*"));
  }

  @Test
  void anArxivPaperMayBeCitedByAnEarlierTitle() {
    rig.site.on(
        "/arxiv/api/query",
        call ->
            Site.text(
                    feed(
                        call.target().endsWith("v1")
                            ? version(1, "Counting kelp from the air")
                            : version(2, "Drones for seaweed surveys")))
                .answer(call));

    assertThat(status(null, "A. Rask, \"Counting kelp from the air,\" arXiv:2301.01234, 2023."))
        .isEqualTo(MATCHES);
    assertThat(status(null, "K. Holm, \"Seaweed baths cure insomnia,\" arXiv:2301.01234, 2023."))
        .isEqualTo(MISMATCH);
  }

  @ParameterizedTest
  @ValueSource(strings = {"500", "403", "429", "empty", "html", "other json", "cut off", "hang"})
  void aServiceThatFailsNeverMakesAReferenceFalse(String fault) {
    papers.set("REQUEST_TIMEOUT_MS", "1500");
    Site.Handler broken =
        switch (fault) {
          case "empty" -> Site.text("");
          case "html" -> Site.text("<html><body>Down for maintenance");
          case "other json" -> Site.text("{\"message\": {}}");
          case "cut off" -> call -> call.head(200, "Content-Length: 99");
          case "hang" -> Site.Call::hang;
          default -> call -> call.head(Integer.parseInt(fault), "Retry-After: 600");
        };
    List.of("/crossref/works", "/epmc/search", "/arxiv/api/query", "/doi/api/handles/10.5555/x")
        .forEach(path -> rig.site.on(path, broken));

    List<Consultation> all =
        Parallel.map(
            List.of(INVENTED, "doi:10.5555/x", "PMID: 1", "arXiv:2301.01234"),
            entry -> papers.consult(null, entry));

    assertThat(all)
        .allSatisfy(
            found -> {
              assertThat(found.reference().status()).isEqualTo(UNKNOWN);
              assertThat(codes(found)).containsExactly("LOOKUP_FAILED");
            });
  }

  @Test
  void aSecondRegistryThatIsDownLeavesTheQuestionOpenAndNoFailureIsKept() {
    rig.site.on("/epmc/search", call -> call.head(503));
    assertThat(status(null, INVENTED)).isEqualTo(UNKNOWN);

    rig.site.on("/epmc/search", Site.text("{\"hitCount\": 0}"));
    assertThat(status(null, INVENTED)).isEqualTo(NOT_FOUND);
  }

  @Test
  void anAnswerIsKeptForEveryNodeUnlessAFreshOneIsWanted() {
    papers.consult(BLOCKED, ENTRY);
    int first = services.asked().size();
    papers.table.sweep();

    try (WebSources other = rig.node(new Metrics())) {
      Consultation again =
          papers
              .on(other)
              .consult(
                  BLOCKED, ENTRY, SourcesRig.HOUR, Deadline.after(SourcesRig.HOUR), Supplier::get);
      assertThat(again.copy().document().bodyText()).contains(FINDING);
    }
    assertThat(services.asked()).hasSize(first);
    fresh(BLOCKED);
    assertThat(services.asked()).hasSize(2 * first);

    papers.set("CACHE_MAX_BYTES", "1024");
    papers.table.sweep();
    papers.consult(BLOCKED, ENTRY);
    assertThat(services.asked()).hasSizeGreaterThan(2 * first);
  }

  @Test
  void twoNodesKeepToCrossrefsRateAndToOneRequestAtATime() {
    List<Long> arrivals = new CopyOnWriteArrayList<>();
    var open = new AtomicInteger();
    var most = new AtomicInteger();
    rig.site.onAny(
        "/crossref/works/10.5555/n\\d",
        call -> {
          arrivals.add(System.nanoTime());
          most.accumulateAndGet(open.incrementAndGet(), Math::max);
          Site.pause(call.target().endsWith("0") ? 600 : 0);
          open.decrementAndGet();
          ServiceStandIns.json(Map.of("message", kelp())).answer(call);
        });

    try (WebSources other = rig.node(new Metrics())) {
      List<Lookups> nodes = List.of(papers.lookups, papers.on(other));
      List<Consultation> all =
          Parallel.map(
              IntStream.range(0, 8).boxed().toList(),
              n ->
                  nodes
                      .get(n % 2)
                      .consult(
                          null,
                          "doi:10.5555/n" + n,
                          Duration.ZERO,
                          Deadline.after(Duration.ofSeconds(30)),
                          Supplier::get));
      assertThat(all).allMatch(found -> found.reference().status() == MATCHES);
    }

    assertThat(most).hasValue(1);
    assertThat(Duration.ofNanos(arrivals.getLast() - arrivals.getFirst()))
        .isGreaterThan(Duration.ofMillis(7 * 200));
  }

  @Test
  void aServiceThatSaysToWaitIsWaitedForAndToldWhoWeAre() {
    papers.set("FETCH_CONTACT_EMAIL", "ops@checker.example");
    rig.site.on(
        "/crossref/works/" + DOI,
        call -> {
          services.inCrossref(kelp());
          call.head(429, "Retry-After: 1");
        });

    assertThat(status(BLOCKED, ENTRY)).isEqualTo(MATCHES);
    assertThat(services.asked()).contains("/crossref/works/" + DOI + "?mailto=ops@checker.example");
    assertThat(rig.site.calls)
        .allMatch(call -> call.headers().get("user-agent").endsWith("(ops@checker.example)"));
  }

  private ReferenceCheck.Status status(String url, String entry) {
    return papers.consult(url, entry).reference().status();
  }

  private Consultation fresh(String url) {
    return papers.lookups.consult(
        url, ENTRY, Duration.ZERO, Deadline.after(Duration.ofSeconds(30)), Supplier::get);
  }

  private void offer(String url, String licence) {
    ObjectNode work = kelp();
    work.putArray("license").addObject().put("URL", licence);
    work.putArray("link").addObject().put("URL", url).put("intended-application", "text-mining");
    services.inCrossref(work);
  }

  private static String version(int number, String title) {
    return "<entry><id>http://arxiv.org/abs/2301.01234v%d</id><title>%s</title><published>2023-01-03T00:00:00Z</published><author><name>Anna Rask</name></author></entry>"
        .formatted(number, title);
  }
}
