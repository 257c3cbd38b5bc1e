package dev.citegate.fetch;

import static dev.citegate.error.ErrorCode.OVERLOADED;
import static dev.citegate.error.ErrorCode.RESPONSE_TOO_LARGE;
import static dev.citegate.error.ErrorCode.TIMEOUT;
import static dev.citegate.error.ErrorCode.UNSUPPORTED_CONTENT;
import static dev.citegate.error.ErrorCode.UPSTREAM_HTTP_FAILURE;
import static dev.citegate.fetch.FetcherRig.URL;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The rig checks after each of these that the socket, the slot and the memory are free. */
@Tag("small-heap")
class HostileServerTest {
  private static final String HTML = "Content-Type: text/html";
  private static final String CHUNKED = "Transfer-Encoding: chunked";
  private static final String OK = "HTTP/1.1 200 OK\r\n";

  @RegisterExtension final FetcherRig rig = new FetcherRig();

  static Stream<Arguments> slowServers() {
    return Stream.of(
        server("never answers", Site.Call::hang),
        server("drips its status line", call -> call.drip("H")),
        server("drips its headers", sending(OK, call -> call.drip("X"))),
        server("drips its body", sending(OK + HTML + "\r\n\r\n", call -> call.drip("a"))),
        server("drips chunks", sending(OK + CHUNKED + "\r\n\r\n", call -> call.drip("1\r\na\r\n"))),
        server("stalls mid-body", sending(OK + "Content-Length: 99\r\n\r\nabc", Site.Call::hang)));
  }

  @ParameterizedTest
  @MethodSource("slowServers")
  void aSlowServerIsCutOffAtTheDeadline(Site.Handler server) {
    rig.set("REQUEST_TIMEOUT_MS", "300");
    rig.site.on("/", server);

    long start = System.nanoTime();
    assertThat(rig.failure(URL).code()).isEqualTo(TIMEOUT);
    assertThat(Duration.ofNanos(System.nanoTime() - start).toMillis()).isBetween(300L, 5000L);
  }

  static Stream<Arguments> endlessServers() {
    String chunked = OK + HTML + "\r\n" + CHUNKED + "\r\n\r\n";
    return Stream.of(
        endless("status line", "", "H"),
        endless("header", OK + "X-Long: ", "a"),
        endless("short headers", OK, "X-Again: a\r\n"),
        endless("long headers", OK, "X-Again: " + "a".repeat(30_000) + "\r\n"),
        endless("folded header", OK + "X-Folded: a\r\n", " b\r\n"),
        endless("interim responses", "", "HTTP/1.1 100 Continue\r\n\r\n"),
        endless("body", OK + HTML + "\r\n\r\n", "a"),
        endless("PDF", OK + "\r\n%PDF-1.7\n", "a"),
        endless("compressed body", OK + "Content-Encoding: gzip\r\n\r\n", "a"),
        endless("chunks", chunked, "400\r\n" + "a".repeat(1024) + "\r\n"),
        endless("chunk", chunked + "7fffffffffffffff\r\n", "a"),
        endless("chunk extensions", chunked, "1;" + "x".repeat(4000) + "\r\na\r\n"),
        endless(
            "chunks behind a small length",
            OK + "Content-Length: 1\r\n" + CHUNKED + "\r\n\r\n",
            "4\r\naaaa\r\n"));
  }

  @ParameterizedTest
  @MethodSource("endlessServers")
  void anEndlessResponseIsCutOffAtItsLimit(Site.Handler server) {
    rig.set("REQUEST_TIMEOUT_MS", "25000");
    rig.site.on("/", server);

    assertThat(rig.failure(URL).code()).isEqualTo(RESPONSE_TOO_LARGE);
  }

  static Stream<Arguments> brokenServers() {
    return Stream.of(
        server("hangs up", call -> {}),
        server("is not HTTP", call -> call.send("SSH-2.0-Server\r\n")),
        server("has no real status", call -> call.send("HTTP/1.1 42 X\r\n\r\n")),
        server(
            "sends less than it declares", call -> call.send(OK + "Content-Length: 99\r\n\r\nabc")),
        server(
            "declares a negative length", call -> call.send(OK + "Content-Length: -1\r\n\r\nabc")),
        server(
            "declares two lengths",
            call -> call.send(OK + "Content-Length: 1\r\nContent-Length: 3\r\n\r\nabc")),
        server("stops between chunks", call -> call.send(OK + CHUNKED + "\r\n\r\n3\r\nabc\r\n")),
        server("garbles a chunk's size", call -> call.send(OK + CHUNKED + "\r\n\r\nzz\r\nabc\r\n")),
        endless("trailers", OK + CHUNKED + "\r\n\r\n1\r\na\r\n0\r\n", "X-Again: a\r\n"));
  }

  @ParameterizedTest
  @MethodSource("brokenServers")
  void aBrokenResponseIsNeverTakenForAPage(Site.Handler server) {
    rig.site.on("/", server);

    assertThat(rig.failure(URL).code()).isEqualTo(UPSTREAM_HTTP_FAILURE);
  }

  @Test
  void aDeclaredLengthOverTheLimitIsRefusedWithoutWaitingForTheBody() {
    rig.set("REQUEST_TIMEOUT_MS", "25000");
    for (long length : List.of(6L << 20, 1L << 40)) {
      rig.site.on(
          "/", sending(OK + HTML + "\r\nContent-Length: " + length + "\r\n\r\n", Site.Call::hang));

      long start = System.nanoTime();
      assertThat(rig.failure(URL).code()).isEqualTo(RESPONSE_TOO_LARGE);
      assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(Duration.ofSeconds(10));
    }
  }

  @Test
  void bytesPastTheDeclaredLengthAreNotRead() {
    rig.site.on("/", sending(OK + "Content-Length: 5\r\n\r\n", call -> call.repeat("a")));

    assertThat(rig.text(URL)).isEqualTo("aaaaa");
  }

  @Test
  void theBodyOfARedirectOrErrorIsNotRead() {
    rig.site.on("/", sending("HTTP/1.1 500 X\r\n\r\n", call -> call.repeat("a")));

    assertThat(rig.bytes(URL)).isEmpty();
  }

  static Stream<Arguments> bombs() {
    byte[] gibibyte = Compress.repeated(Compress.gzipBomb(8), 128);
    return Stream.of(
        argumentSet("gzip", "gzip", gibibyte),
        argumentSet("zlib", "deflate", Compress.zlibBomb(32)),
        argumentSet("raw deflate", "deflate", Compress.rawDeflateBomb(32)),
        argumentSet("brotli", "br", Compress.brotliBomb()),
        argumentSet("gzip in gzip", "gzip, gzip", Compress.gzip(gibibyte)),
        argumentSet("brotli in gzip", "br, gzip", Compress.gzip(Compress.brotliBomb())),
        argumentSet("gzip in brotli", "gzip, br", Compress.brotli(Compress.gzipBomb(32))),
        argumentSet("the outer of two layers", "deflate, br", Compress.brotliBomb()),
        argumentSet("under the size limit", "gzip", Compress.gzipBomb(2)));
  }

  @ParameterizedTest
  @MethodSource("bombs")
  void aCompressionBombIsRefused(String encoding, byte[] bomb) {
    rig.site.on("/", Site.bytes(bomb, HTML, "Content-Encoding: " + encoding));

    assertThat(rig.failure(URL).code()).isEqualTo(RESPONSE_TOO_LARGE);
  }

  @Test
  void aFloodOfEmptyGzipMembersEndsCleanly() {
    byte[] members = Compress.repeated(Compress.gzip(new byte[0]), 200_000);
    rig.site.on("/", Site.bytes(members, HTML, "Content-Encoding: gzip"));

    // Which of the two depends on whether the JDK's decoder loops or recurses.
    try {
      assertThat(rig.bytes(URL)).isEmpty();
    } catch (Failure e) {
      assertThat(e.code()).isEqualTo(UNSUPPORTED_CONTENT);
    }
  }

  @Test
  void damagedCompressedDataIsRefusedOrDecodedButNeverCrashes() {
    var random = new Random(4);
    byte[] text = "Some words, and some more words. ".repeat(40).getBytes(US_ASCII);
    for (int i = 0; i < 90; i++) {
      byte[] honest =
          List.of(Compress.gzip(text), Compress.zlib(text), Compress.brotliBomb()).get(i % 3);
      byte[] damaged = Arrays.copyOf(honest, 1 + random.nextInt(honest.length - 1));
      damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
      String encoding = List.of("gzip", "deflate", "br").get(i % 3);
      rig.site.on("/", Site.bytes(damaged, HTML, "Content-Encoding: " + encoding));

      assertThat(rig.failure(URL).code()).isIn(UNSUPPORTED_CONTENT, RESPONSE_TOO_LARGE);
    }
  }

  @Test
  void everySlotFullOfEndlessPdfsAndBrotliBombsFitsInTheHeap() {
    rig.set("REQUEST_TIMEOUT_MS", "25000");
    rig.site.on("/0", sending(OK + "\r\n%PDF-1.7\n", call -> call.repeat("a")));
    rig.site.on("/1", Site.bytes(Compress.brotliBomb(), HTML, "Content-Encoding: br"));
    rig.site.on("/", Site.text("still here"));

    List<ErrorCode> codes =
        Parallel.map(
            IntStream.range(0, 64).boxed().toList(),
            n -> rig.failure("http://host" + n + ".example/" + n % 2).code());

    assertThat(codes).contains(RESPONSE_TOO_LARGE).isSubsetOf(RESPONSE_TOO_LARGE, OVERLOADED);
    assertThat(rig.text(URL)).isEqualTo("still here");
  }

  private static Arguments server(String name, Site.Handler handler) {
    return argumentSet(name, handler);
  }

  private static Arguments endless(String name, String start, String repeated) {
    return server("endless " + name, sending(start, call -> call.repeat(repeated)));
  }

  private static Site.Handler sending(String start, Site.Handler rest) {
    return call -> {
      call.send(start);
      rest.answer(call);
    };
  }
}
