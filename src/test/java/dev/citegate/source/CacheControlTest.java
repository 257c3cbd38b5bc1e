package dev.citegate.source;

import static dev.citegate.source.SourcesRig.DATABASE;
import static dev.citegate.source.SourcesRig.URL;
import static dev.citegate.source.SourcesRig.article;
import static dev.citegate.source.SourcesRig.html;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.fetch.Site;
import dev.citegate.ops.Metrics;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a site says of keeping its page. */
class CacheControlTest {
  private static final String START = "http://site.example/start";
  private static final String TAG = "ETag: W/\"1\"";
  private static final String NO_CACHE = "Cache-Control: no-cache";

  @RegisterExtension final SourcesRig rig = new SourcesRig();

  @ParameterizedTest
  @ValueSource(strings = {"private", "max-age=600, Private", "private=\"set-cookie\"", "no-store"})
  void aPrivatePageIsNeverKeptNorOneThatAPrivateRedirectLedTo(String directives) {
    rig.site.on(
        "/start", call -> call.head(302, "Location: /page", "Cache-Control: " + directives));
    rig.page(START);
    serve("Cache-Control: " + directives, TAG);
    rig.page(URL);

    assertThat(rows()).isEqualTo(0L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        NO_CACHE,
        "Cache-Control: public, max-age=0",
        "Cache-Control: max-age=600, s-maxage=0",
        "Cache-Control: max-age=soon",
        "Cache-Control: max-age=600\r\nAge: 600",
        "Cache-Control: max-age=600\r\nAge: 600, 5",
        "Cache-Control: max-age=600\r\nDate: Mon, 01 Jan 2024 00:00:00 GMT",
        "Date: Mon, 01 Jan 2024 00:00:00 GMT\r\nExpires: Mon, 01 Jan 2024 01:00:00 GMT",
        "Age: 90000",
        "Pragma: no-cache",
        "Expires: 0",
        "Expires: Mon, 01 Jan 2001 00:00:00 GMT"
      })
  void aCopyThatMustBeConfirmedIsNotServedOnceItIsRevoked(String header) {
    serve(header, TAG);
    rig.page(URL);
    rig.site.on("/page", call -> call.head(403));

    assertThat(rig.unreadable(URL).answer().status()).isEqualTo(403);
    assertThat(rows()).isEqualTo(0L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ETag | if-none-match | W/\"1\"",
        "Last-Modified | if-modified-since | Mon, 01 Jan 2024 00:00:00 GMT"
      })
  void anUnchangedPageIsConfirmedByAnyNodeAndNotReadAgain(String given, String sent, String value) {
    serve(NO_CACHE, given + ": " + value);
    Source.WebPage first = rig.page(URL);
    rig.skip(Duration.ofMinutes(5));
    rig.site.on("/page", call -> call.head(304));

    try (WebSources other = rig.node(new Metrics())) {
      var again =
          (Source.WebPage) other.read(URL, SourcesRig.HOUR, Deadline.after(SourcesRig.HOUR));

      assertThat(lastHeaders()).containsEntry(sent, value);
      assertThat(again.document()).isEqualTo(first.document());
      assertThat(again.answer().status()).isEqualTo(200);
      assertThat(again.answer().retrievedAt())
          .isAfter(first.answer().retrievedAt().plusSeconds(299));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Vary: *", "Vary: Accept, *", "Vary: Accept\r\nVary: *"})
  void aReplyThatVariesWithAnythingIsNeverKept(String header) {
    serve(header, TAG, "Cache-Control: max-age=600");
    rig.page(URL);

    assertThat(rows()).isEqualTo(0L);
  }

  @Test
  void aChangedPageReplacesItsCopy() {
    serve(NO_CACHE, TAG);
    rig.page(URL);
    rig.site.on("/page", article("Acme now makes valves."));

    assertThat(rig.page(URL).document().bodyText()).contains("valves");
    assertThat(rig.page(URL).fromCache()).isTrue();
  }

  @Test
  void aCopyIsUsedForAsLongAsTheSiteAllows() {
    serve("Cache-Control: max-age=120");
    rig.page(URL);

    rig.skip(Duration.ofMinutes(1));
    assertThat(rig.page(URL).fromCache()).isTrue();
    rig.skip(Duration.ofMinutes(2));
    assertThat(rig.page(URL).fromCache()).isFalse();
  }

  @Test
  void aCopyThatCouldNeverBeConfirmedIsNotKept() {
    serve(NO_CACHE);
    rig.page(URL);

    assertThat(rows()).isEqualTo(0L);
  }

  @Test
  void aFaultNeverConfirmsACopyAndAConfirmationCanMakeItPrivate() {
    serve(NO_CACHE, TAG);
    rig.page(URL);

    rig.site.on("/page", call -> call.head(500));
    rig.unreadable(URL);
    rig.site.on("/page", call -> call.head(304, "Cache-Control: private"));
    rig.page(URL);
    assertThat(rig.unreadable(URL).answer().status()).isEqualTo(304);
  }

  @Test
  void onlyTheAddressThatGaveTheCopyCanConfirmIt() {
    serve(NO_CACHE, TAG);
    rig.site.on("/start", Site.redirect("/page"));
    rig.page(START);
    rig.site.on("/start", Site.redirect("/other"));
    rig.site.on("/other", call -> call.head(304));

    rig.unreadable(START);
    assertThat(rig.site.calls).noneMatch(call -> call.headers().containsKey("if-none-match"));
  }

  @Test
  void aCallerWhoWantsAFreshCopyGetsAWholeFetch() {
    serve(NO_CACHE, TAG);
    rig.page(URL);
    rig.page(URL, Duration.ZERO);

    assertThat(lastHeaders()).doesNotContainKey("if-none-match");
  }

  @ParameterizedTest
  @ValueSource(ints = {401, 403})
  void aRefusalRemovesEveryCopyByWhateverUrlItWasReached(int status) {
    rig.site.on("/start", Site.redirect("/page"));
    rig.page(START);
    rig.page(URL);
    rig.site.on("/page", call -> call.head(status));

    rig.read(URL, Duration.ZERO);

    assertThat(rows()).isEqualTo(0L);
  }

  private void serve(String... headers) {
    rig.site.on("/page", Site.text(html("Acme makes pumps."), headers));
  }

  private Map<String, String> lastHeaders() {
    return rig.site.calls.getLast().headers();
  }

  private static Object rows() {
    return DATABASE.query(
        db -> db.createNativeQuery("select count(*) from cached_page").getSingleResult());
  }
}
