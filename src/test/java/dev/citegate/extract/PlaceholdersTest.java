package dev.citegate.extract;

import static dev.citegate.error.ErrorCode.CONTENT_UNAVAILABLE;
import static dev.citegate.extract.Reading.STORY;
import static dev.citegate.extract.Reading.assertFails;
import static dev.citegate.extract.Reading.html;
import static dev.citegate.extract.Reading.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceholdersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bots       | <title>Just a moment...</title><noscript>Enable JavaScript</noscript>
          bots       | <h1>acme.example</h1><p>Verifying you are human. This may take a few seconds.
          bots       | <title>Access Denied</title><p>Reference 18.2f
          bots       | <div id=px-captcha></div>
          not exist  | <title>404 - Acme</title><nav><a href=/>Home</a></nav><p>Try the search.
          not exist  | <title>Acme</title><h1>Oops! Page not found</h1><p>Go back home.
          not exist  | <h1>Sorry</h1><p>The page you are looking for has moved.
          not exist  | <title>Seite nicht gefunden</title><p>Zur Startseite.
          JavaScript | <title>App</title><div id=root></div><script src=a.js></script>
          JavaScript | <noscript>You need to enable JavaScript to run this app.</noscript><div id=app></div>
          JavaScript | <h1>Acme</h1><p>Please enable JavaScript to continue.
          JavaScript | <nav><a href=/>Home</a></nav><div>Loading…</div><script src=a.js></script>
          JavaScript | <nav><a href=/>Home</a></nav><div id=app></div><script></script><footer>All rights reserved.
          no text    | <html><body></body></html>
          """)
  void aStandInIsUnavailable(String cause, String page) {
    assertFails(CONTENT_UNAVAILABLE, cause, () -> html(page));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<title>404 Not Found</title><h1>404 Not Found</h1>" + STORY + STORY,
        "<title>Why pages say 404 Not Found</title><p>The server has no such file.",
        "<title>Peugeot 404</title><p>It was made from 1960.",
        "<title>CAPTCHA</title><p>A CAPTCHA tells humans from bots.",
        "<h1>Walls</h1><p>Sites ask you to verify you are human.</p>" + STORY + STORY,
        "<p>We close at 5.</p><noscript>Please enable JavaScript.</noscript><script></script>",
        "<p>Please enable JavaScript to see the map.</p><p>We close at 5.</p>",
        "<p>We close at 5.</p><div id=app></div><script></script>",
        "<h1>Contact</h1><p>Call 0113 496 0000.</p><form><div class=g-recaptcha></div></form>"
      })
  void aShortPageOrASignalAloneIsStillRead(String page) {
    assertThat(html(page).wordCount()).isPositive();
  }

  @Test
  void aMissingPageThatSuggestsOthersIsStillMissing() {
    String page =
        "<title>Page not found</title><p>We could not find that page.</p>" + STORY + STORY;
    assertFails(CONTENT_UNAVAILABLE, "not exist", () -> html(page));
  }

  @Test
  void aShellsFallbackForReadersWithoutScriptsIsRead() {
    String page =
        "<body><div id=app></div><script></script><noscript>" + STORY + STORY + "</noscript>";
    assertThat(texts(html(page))).hasSize(8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"0;url=/next?a=1", "5; URL='/next?a=1'", "0, /next?a=1", "0.5;url = /next?a=1 "})
  void aNearEmptyPageIsFollowed(String content) {
    assertThat(refreshing(content, "<p>Redirecting…"))
        .isEqualTo(new Extraction.Refresh("/next?a=1"));
  }

  @Test
  void aRefreshIsIgnoredOnAFullPageOrAfterALongWaitOrWithNoTarget() {
    assertThat(refreshing("0;url=/next", STORY)).isInstanceOf(Extraction.Read.class);
    assertThat(refreshing("900;url=/logout", "<p>Open.")).isInstanceOf(Extraction.Read.class);
    assertThat(refreshing("10", "<p>Open.")).isInstanceOf(Extraction.Read.class);
  }

  private static Extraction refreshing(String content, String body) {
    String page = "<META HTTP-EQUIV=Refresh content=\"" + content + "\">" + body;
    return Reading.extract(page.getBytes(UTF_8), "text/html");
  }
}
