package dev.citegate.source;

import static dev.citegate.error.ErrorCode.BLOCKED_URL;
import static dev.citegate.error.ErrorCode.REDIRECT_LIMIT;
import static dev.citegate.source.SourcesRig.URL;
import static dev.citegate.source.SourcesRig.article;
import static dev.citegate.source.SourcesRig.codes;
import static dev.citegate.source.SourcesRig.html;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.fetch.FakeInternet;
import dev.citegate.fetch.Site;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a page brings in from other addresses: style sheets, and the document that it frames. */
class StyleSheetsTest {
  private static final String HIDING = ".aside{display:none}";
  private static final String UNREAD = "UNREAD_STYLE_SHEETS";

  @RegisterExtension final SourcesRig rig = new SourcesRig();

  @BeforeEach
  void serveASheet() {
    rig.site.on("/site.css", Site.text(HIDING, "Content-Type: text/css"));
    link("/site.css");
  }

  @Test
  void whatALinkedSheetHidesIsNotRead() {
    Source.WebPage page = rig.page(URL);

    assertThat(page.document().bodyText()).contains("pumps").doesNotContain("planted");
    assertThat(codes(page)).isEmpty();
  }

  @Test
  void importsAndRedirectsAreFollowedAndACycleEnds() {
    rig.site.on("/old.css", Site.redirect("/theme/a.css"));
    rig.site.on("/theme/a.css", Site.text("@import 'b.css';"));
    rig.site.on("/theme/b.css", Site.text("@import url(/old.css);" + HIDING));
    link("/old.css");

    assertThat(rig.page(URL).document().bodyText()).doesNotContain("planted");
  }

  @Test
  void soIsAnImportInThePagesOwnStyles() {
    serve(
        html("<style>@IMPORT '/site.css';</style>Pumps. <span class=aside>It was planted.</span>"));

    assertThat(rig.page(URL).document().bodyText()).doesNotContain("planted");
  }

  @Test
  void aSheetIsFetchedOnceForASitesPagesUnlessTheCallerWantsThemFresh() {
    rig.page(URL);
    rig.page(URL + "?2");
    assertThat(rig.site.count("/site.css")).isOne();

    rig.page(URL, Duration.ZERO);
    assertThat(rig.site.count("/site.css")).isEqualTo(2);
  }

  @Test
  void aSheetPassesTheSameGuardsAsAPage() {
    rig.internet.name("inner.example", "10.0.0.1");
    rig.site.on("/robots.txt", Site.text("User-agent: *\nDisallow: /site.css"));
    rig.site.on("/away.css", Site.redirect("http://inner.example/site.css"));
    link(
        "http://inner.example/site.css",
        "/away.css",
        "http://site.example:22/site.css",
        "file:///site.css",
        "/site.css");

    assertThat(codes(rig.page(URL))).containsExactly(UNREAD);
    assertThat(rig.internet.dialled).containsOnly(FakeInternet.PUBLIC_ADDRESS + ":80");
    assertThat(rig.site.count("/site.css")).isZero();
  }

  @Test
  void onlyAFewSmallSheetsAreRead() {
    link(IntStream.range(0, 50).mapToObj(n -> "/site.css?" + n).toArray(String[]::new));
    assertThat(codes(rig.page(URL))).containsExactly(UNREAD);
    assertThat(rig.site.targets())
        .filteredOn(target -> target.contains(".css"))
        .hasSize(StyleSheets.MAX_SHEETS);

    rig.site.on("/site.css", Site.text(" ".repeat(StyleSheets.MAX_BYTES) + HIDING));
    link("/site.css");
    assertThat(codes(rig.page(URL + "?large"))).containsExactly(UNREAD);
  }

  @Test
  void aSilentSheetCostsAWarningAndThatReadingIsNotKept() {
    rig.site.on("/site.css", Site.Call::hang);
    Source hurried = rig.sources.read(URL, SourcesRig.HOUR, Deadline.after(Duration.ofSeconds(3)));
    assertThat(codes((Source.WebPage) hurried)).containsExactly(UNREAD);

    serveASheet();
    assertThat(rig.page(URL).document().bodyText()).doesNotContain("planted");
  }

  @Test
  void aSheetThatIsGoneHidesNothing() {
    link("/missing.css");
    Source.WebPage page = rig.page(URL);

    assertThat(page.document().bodyText()).contains("planted");
    assertThat(codes(page)).isEmpty();
  }

  @Test
  void aPageThatIsOneFrameIsAGuardedHop() {
    rig.internet.name("inner.example", "10.0.0.1");
    rig.site.on("/docs/report", article("Acme sold 900 pumps."));

    serve("<base href=/docs/><iframe src=report></iframe>");
    Source.WebPage page = rig.page(URL);
    assertThat(page.document().bodyText()).contains("900 pumps");
    assertThat(page.answer().redirectChain())
        .containsExactly(URL, "http://site.example/docs/report");

    serve("<iframe src=http://inner.example/></iframe>");
    assertThat(rig.unreadable(URL + "?inward").failure().code()).isEqualTo(BLOCKED_URL);
    serve("<iframe src=/page></iframe>");
    assertThat(rig.unreadable(URL + "?loop").failure().code()).isEqualTo(REDIRECT_LIMIT);
  }

  private void serve(String page) {
    rig.site.on("/page", Site.text(page, "Content-Type: text/html"));
  }

  private void link(String... sheets) {
    String links =
        Arrays.stream(sheets)
            .map(sheet -> "<link rel=stylesheet href='" + sheet + "'>")
            .collect(joining());
    serve(html(links + "Acme makes pumps. <span class=aside>This was planted.</span>"));
  }
}
