package dev.citegate.source;

import static dev.citegate.source.LookupsRig.SERVICES;
import static dev.citegate.source.LookupsRig.codes;
import static dev.citegate.source.SourcesRig.html;
import static dev.citegate.source.lookup.ServiceStandIns.playback;
import static dev.citegate.source.lookup.ServiceStandIns.stored;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.fetch.Site;
import dev.citegate.source.Consultation.Origin;
import dev.citegate.source.lookup.ServiceStandIns;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A dead link's archived copy. */
class ArchiveTest {
  private static final String GONE = "http://site.example/gone";
  private static final String PUMPS = "Acme makes centrifugal pumps.";
  private static final String LATEST = "20240101000000";
  private static final String EARLIER = "20200201024405";

  @RegisterExtension final SourcesRig rig = new SourcesRig();
  private final LookupsRig archive = new LookupsRig(rig);
  private final ServiceStandIns services = archive.services;

  @Test
  void aDeadLinkIsReadFromItsCaptureWhichIsOfferedAsTheRepair() {
    services.captured(GONE, EARLIER, stored(200, html(PUMPS)));

    Consultation found = archive.consult(GONE + "?utm_source=chat#part", null);

    assertThat(((Source.Unreadable) found.link()).isDead()).isTrue();
    assertThat(found.copy().origin()).isEqualTo(Origin.ARCHIVE);
    assertThat(found.copy().url()).isEqualTo(SERVICES + "/archive/web/" + EARLIER + "/" + GONE);
    assertThat(found.copy().retrievedAt()).isEqualTo(Instant.parse("2020-02-01T02:44:05Z"));
    assertThat(found.copy().document().bodyText()).contains(PUMPS);
    assertThat(found.warnings().getFirst().message()).contains("2020-02-01", found.copy().url());
    assertThat(archive.consult(GONE, null).copy()).isEqualTo(found.copy());
    assertThat(services.asked()).hasSize(2);
  }

  @Test
  void soIsALinkWhoseHostIsGone() {
    rig.internet.name("site.example");
    services.captured(GONE, EARLIER, stored(200, html(PUMPS)));

    assertThat(archive.consult(GONE, null).copy()).isNotNull();
  }

  @Test
  void aLinkThatWasNeverCapturedMayNeverHaveExisted() {
    Consultation found = archive.consult(GONE, null);

    assertThat(found.copy()).isNull();
    assertThat(found.warnings().getFirst().message()).contains("may never have existed");
  }

  @ParameterizedTest
  @ValueSource(ints = {401, 403, 429, 500})
  void aPageThatIsBlockedOrDownIsNotLookedFor(int status) {
    rig.site.on("/gone", call -> call.head(status));

    assertThat(archive.consult(GONE, null).copy()).isNull();
    assertThat(services.asked()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"404", "soft 404", "front page", "another page"})
  void aCaptureOfThePagesDeathIsPassedOverForAnEarlierOne(String death) {
    String elsewhere =
        playback("http://site.example/" + (death.equals("front page") ? "" : "help"), LATEST);
    rig.site.on(elsewhere, stored(200, html("Welcome to our site.")));
    services.captured(
        GONE,
        LATEST,
        switch (death) {
          case "404" -> stored(404, html("Nothing here."));
          case "soft 404" -> stored(200, "<title>Page not found</title><h1>Page not found</h1>");
          default -> stored(301, "", "Location: " + elsewhere);
        });
    services.capturedEarlier(GONE, EARLIER, stored(200, html(PUMPS)));
    rig.site.on(
        "/archive/cdx/search/cdx",
        Site.text("example,site)/gone " + EARLIER + " " + GONE + " text/html 200 AB 18\n"));

    assertThat(archive.consult(GONE, null).copy().document().bodyText()).contains(PUMPS);
  }

  @Test
  void aLinkWithOnlyCapturesOfItsDeathHasNoCopy() {
    services.captured(GONE, LATEST, stored(404, html(PUMPS)));
    rig.site.on("/archive/cdx/search/cdx", Site.text(""));

    Consultation found = archive.consult(GONE, null);

    assertThat(found.copy()).isNull();
    assertThat(codes(found)).containsExactly("NO_ARCHIVED_COPY");
  }

  @ParameterizedTest
  @ValueSource(strings = {"403", "503", "its own page", "another site"})
  void aFaultOfTheArchiveSaysNothingOfTheLink(String fault) {
    services.captured(
        GONE,
        LATEST,
        switch (fault) {
          case "its own page" -> SourcesRig.article("The archive is being repaired.");
          case "another site" -> stored(302, "", "Location: " + SourcesRig.URL);
          default -> call -> call.head(Integer.parseInt(fault));
        });

    Consultation found = archive.consult(GONE, null);

    assertThat(found.copy()).isNull();
    assertThat(codes(found)).containsExactly("LOOKUP_FAILED");
  }
}
