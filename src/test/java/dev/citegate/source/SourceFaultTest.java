package dev.citegate.source;

import static dev.citegate.error.ErrorCode.INVALID_URL;
import static dev.citegate.error.ErrorCode.TIMEOUT;
import static dev.citegate.source.SourcesRig.URL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.Failure;
import dev.citegate.error.SourceFault;
import dev.citegate.fetch.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceFaultTest {
  @RegisterExtension final SourcesRig rig = new SourcesRig();

  @ParameterizedTest
  @CsvSource({
    "<title>Page not found</title><h1>Page not found</h1>, SOFT_404",
    "<title>Just a moment...</title><p>Checking your browser., BOT_WALL",
    "<div id=root></div><script src=/app.js></script>, PLACEHOLDER"
  })
  void aStandInSaysWhichKindItIs(String page, SourceFault fault) {
    rig.site.on("/page", Site.text(page, "Content-Type: text/html"));

    assertThat(SourceFault.of(rig.unreadable(URL).failure())).contains(fault);
  }

  @Test
  void aHostThatDoesNotExistIsToldFromAMalformedUrlAlsoAfterARedirect() {
    rig.internet.name("gone.example");
    rig.site.on("/page", Site.redirect("http://gone.example/"));

    for (String url : new String[] {"http://gone.example/", URL}) {
      Failure failure = rig.unreadable(url).failure();
      assertThat(failure.code()).isEqualTo(INVALID_URL);
      assertThat(SourceFault.of(failure)).contains(SourceFault.UNKNOWN_HOST);
    }
    assertThat(SourceFault.of(rig.unreadable("http://").failure())).isEmpty();
  }

  @Test
  void aResolverThatIsDownNeverMakesALinkDeadEvenWhenTheJdkRepeatsItsFailure() {
    rig.internet.name("site.example");
    rig.internet.unanswered.add("site.example");

    for (int attempt = 0; attempt < 2; attempt++) {
      Failure failure = rig.unreadable(URL).failure();
      assertThat(failure.code()).isEqualTo(TIMEOUT);
      assertThat(SourceFault.of(failure)).isEmpty();
    }
  }
}
