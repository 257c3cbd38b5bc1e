package dev.citegate.fetch;

import static dev.citegate.error.ErrorCode.RESPONSE_TOO_LARGE;
import static dev.citegate.error.ErrorCode.UNSUPPORTED_CONTENT;
import static dev.citegate.fetch.FetcherRig.URL;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ordinary servers, tidy or not, which the guards must let through. */
class RealWebTest {
  private static final String TEXT = "Grüße from an ordinary page. ".repeat(50);
  private static final byte[] PLAIN = TEXT.getBytes(UTF_8);

  @RegisterExtension final FetcherRig rig = new FetcherRig();

  @Test
  void aContactAddressTakesTheUrlsPlaceInTheUserAgent() {
    rig.set("PUBLIC_URL", "https://a.example", "FETCH_CONTACT_EMAIL", "ops@a.example");
    rig.site.on("/", Site.text("Pumps"));

    rig.text(FetcherRig.URL);

    assertThat(rig.site.calls.getFirst().headers().get("user-agent"))
        .matches("Citegate/\\S+ \\(ops@a\\.example\\)");
  }

  @Test
  void theRequestHoldsTheCheckedUrlAndNothingElseOfOurs() {
    rig.set("FETCH_USER_AGENT", "Checker/2 (+https://checker.example)");

    rig.bytes("http://My_Blog.example//a b/{x}|%zz\r\nX-Injected: 1?q=[1]|{}#part");

    Site.Call call = rig.site.calls.getFirst();
    assertThat(call.target()).isEqualTo("//a%20b/%7Bx%7D|%zzX-Injected:%201?q=[1]|{}");
    assertThat(call.headers())
        .containsOnlyKeys("host", "user-agent", "accept", "accept-encoding", "connection")
        .containsEntry("host", "my_blog.example")
        .containsEntry("user-agent", "Checker/2 (+https://checker.example)")
        .containsEntry("accept-encoding", "gzip, deflate, br");
  }

  static Stream<Arguments> encodings() {
    return Stream.of(
        argumentSet("none", "identity", PLAIN),
        argumentSet("gzip", "GZip", Compress.gzip(PLAIN)),
        argumentSet("gzip by its old name", "x-gzip", Compress.gzip(PLAIN)),
        argumentSet("zlib", "deflate", Compress.zlib(PLAIN)),
        argumentSet("raw deflate", "deflate", Compress.rawDeflate(PLAIN)),
        argumentSet("brotli", "br", Compress.brotli(PLAIN)),
        argumentSet("two", "gzip, br", Compress.brotli(Compress.gzip(PLAIN))),
        argumentSet(
            "two, in two headers",
            "br\r\ncontent-encoding: gzip",
            Compress.gzip(Compress.brotli(PLAIN))));
  }

  @ParameterizedTest
  @MethodSource("encodings")
  void everyEncodingThatWeOfferIsDecoded(String encoding, byte[] body) {
    rig.site.on("/", Site.bytes(body, "Content-Encoding: " + encoding));

    assertThat(rig.text(URL)).isEqualTo(TEXT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"zstd", "compress", "br", "gzip, gzip, gzip"})
  void anEncodingThatWeCannotUndoIsNeverTakenForText(String encoding) {
    byte[] thrice = Compress.gzip(Compress.gzip(Compress.gzip(PLAIN)));
    rig.site.on(
        "/", Site.bytes(thrice, "Content-Type: text/html", "Content-Encoding: " + encoding));

    assertThat(rig.failure(URL).code()).isEqualTo(UNSUPPORTED_CONTENT);
  }

  @Test
  void aSmallPageMayCompressByAnyRatio() {
    rig.site.on("/", Site.bytes(Compress.gzipBomb(1), "Content-Encoding: gzip"));

    assertThat(rig.bytes(URL)).hasSize(1 << 20);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "HTTP/1.0 200 OK\r\n\r\nhello",
        "HTTP/1.1 200\nContent-Length:5\n\nhello",
        "\r\nHTTP/1.1 200 OK\r\n\r\nhello",
        "HTTP/1.1 103 Early Hints\r\nLink: </a.css>\r\n\r\nHTTP/1.1 200 OK\r\n\r\nhello",
        "HTTP/1.1 200 OK\r\nContent-Type: ;;nonsense\r\nContent-Type: text/html;;\r\nDate: never\r\n\r\nhello",
        "HTTP/1.1 200 OK\r\nContent-Length: 5\r\nContent-Length: 5\r\n\r\nhello",
        "HTTP/1.1 200 OK\r\nContent-Length: 5, 5\r\n\r\nhello",
        "HTTP/1.1 200 OK\r\nX-Spaced : 1\r\nno colon here\r\n: nameless\r\nX-Empty:\r\n\r\nhello",
        "HTTP/1.1 200 OK\r\nTransfer-Encoding: identity\r\n\r\nhello",
        "HTTP/1.1 200 OK\r\ntransfer-encoding: Chunked\r\n\r\n2;x=y\r\nhe\r\n3\r\nllo\r\n0\r\nX-Trailer: 1\r\n\r\n"
      })
  void anUntidyResponseThatBrowsersShowIsRead(String response) {
    rig.site.on("/", call -> call.send(response));

    assertThat(rig.text(URL)).isEqualTo("hello");
  }

  @Test
  void aLongSecurityPolicyHeaderIsNoAttack() {
    rig.site.on("/", Site.text("hello", "Content-Security-Policy: " + "a".repeat(40_000)));

    assertThat(rig.text(URL)).isEqualTo("hello");
  }

  @Test
  void theLeadingBytesAndNotTheLabelPickTheLimitWhichHoldsToTheByte() {
    rig.set("MAX_RESPONSE_BYTES", "2000", "MAX_PDF_BYTES", "4000");
    for (String label : List.of("text/html", "application/pdf", "application/octet-stream")) {
      for (boolean compressed : List.of(false, true)) {
        serve("<html>", 2000, label, compressed);
        assertThat(rig.bytes(URL)).hasSize(2000);
        serve("<html>", 2001, label, compressed);
        assertThat(rig.failure(URL).code()).isEqualTo(RESPONSE_TOO_LARGE);
        serve("%PDF-1.7", 4000, label, compressed);
        assertThat(rig.bytes(URL)).hasSize(4000);
        serve("%PDF-1.7", 4001, label, compressed);
        assertThat(rig.failure(URL).code()).isEqualTo(RESPONSE_TOO_LARGE);
      }
    }
  }

  @Test
  void aBinaryFileIsRefusedFromItsFirstBytes() {
    rig.site.on(
        "/",
        call -> {
          call.head(200, "Content-Type: video/mp4");
          call.send(new byte[2048]);
          call.hang();
        });

    assertThat(rig.failure(URL).code()).isEqualTo(UNSUPPORTED_CONTENT);
  }

  @Test
  void unlabelledUtf16IsNotTakenForBinary() {
    rig.site.on("/", Site.bytes(TEXT.getBytes(UTF_16)));

    assertThat(new String(rig.bytes(URL), UTF_16)).isEqualTo(TEXT);
  }

  private void serve(String start, int length, String label, boolean compressed) {
    byte[] body = Arrays.copyOf((start + "a".repeat(length)).getBytes(UTF_8), length);
    rig.site.on(
        "/",
        Site.bytes(
            compressed ? Compress.gzip(body) : body,
            "Content-Type: " + label,
            "Content-Encoding: " + (compressed ? "gzip" : "")));
  }
}
