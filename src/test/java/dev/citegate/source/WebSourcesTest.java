package dev.citegate.source;

import static dev.citegate.source.SourcesRig.HOUR;
import static dev.citegate.source.SourcesRig.URL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.ErrorCode;
import dev.citegate.fetch.Site;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebSourcesTest {
  @RegisterExtension final SourcesRig rig = new SourcesRig();

  @Test
  void aPageComesWithItsAnswerAndItsText() {
    Source.WebPage page = rig.page(" HTTP://Site.Example/page#top ");

    assertThat(page.answer().finalUrl()).isEqualTo(URL);
    assertThat(page.answer().redirectChain()).isEmpty();
    assertThat(page.answer().contentType()).isEqualTo("text/html; charset=utf-8");
    assertThat(page.document().bodyText()).contains("Acme makes centrifugal pumps.");
  }

  @ParameterizedTest
  @CsvSource({
    "204, CONTENT_UNAVAILABLE, 0",
    "206, UPSTREAM_HTTP_FAILURE, 0",
    "302, UPSTREAM_HTTP_FAILURE, 0",
    "403, UPSTREAM_HTTP_FAILURE, 0",
    "404, UPSTREAM_HTTP_FAILURE, 0",
    "429, UPSTREAM_HTTP_FAILURE, 30",
    "503, UPSTREAM_HTTP_FAILURE, 30",
    "999, UPSTREAM_HTTP_FAILURE, 0"
  })
  void anErrorPageIsNeverEvidenceAndKeepsItsStatus(int status, ErrorCode code, int retryAfter) {
    rig.site.on(
        "/page",
        call -> {
          call.head(status, "Content-Type: text/html");
          call.send(SourcesRig.html("Acme makes pumps."));
        });

    Source.Unreadable source = rig.unreadable(URL);

    assertThat(source.failure().code()).isEqualTo(code);
    assertThat(source.failure().retryAfterSeconds()).isEqualTo(retryAfter);
    assertThat(source.answer().status()).isEqualTo(status);
    assertThat(source.answer().contentType()).isEqualTo("text/html");
  }

  @Test
  void aBodyThatCannotBeReadKeepsItsStatusAndType() {
    rig.site.on("/page", Site.bytes(new byte[64], "Content-Type: image/png"));

    Source.Unreadable source = rig.unreadable(URL);

    assertThat(source.failure().code()).isEqualTo(ErrorCode.UNSUPPORTED_CONTENT);
    assertThat(source.answer().status()).isEqualTo(200);
    assertThat(source.answer().contentType()).isEqualTo("image/png");
    assertThat(rig.metrics()).contains("fetches_total{outcome=\"unsupported_content\"} 1.0");
  }

  @Test
  void noMessageOrLogLineOfAnyLibraryHoldsAQueryCredentialOrInternalAddress() {
    String secret = "hunter2";
    rig.internet.name("inward.example", "10.9.8.7");
    rig.internet.name(
        "buggy.example",
        () -> {
          throw new IllegalStateException("A library's message that quotes ?key=" + secret);
        });
    rig.site.on(
        "/robots.txt",
        Site.text(
            "User-agent: *\nDisallow: /banned\nDisallow: /*?key="
                + secret
                + "x\nnonsense ?key="
                + secret
                + "\nSitemap: ?key="
                + secret
                + "\nCrawl-delay: "
                + secret));
    rig.site.on("/echo", call -> call.send("BAD " + call.target() + "\r\n\r\n"));
    rig.site.on("/length", call -> call.head(200, "Content-Length: " + call.target()));
    rig.site.on("/encoding", call -> call.head(200, "Content-Encoding: " + call.target()));
    rig.site.on(
        "/chunk",
        call ->
            call.send(
                "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n" + call.target() + "\r\n"));
    rig.site.on("/login", Site.redirect("http://me:" + secret + "@site.example/"));
    rig.site.on(
        "/loop", call -> call.head(302, "Location: " + call.target(), "Set-Cookie: id=" + secret));
    var said = new CopyOnWriteArrayList<String>();

    withEveryLogLine(
        said,
        () -> {
          for (String url :
              List.of(
                  URL,
                  URL,
                  "http://site.example/banned",
                  "http://site.example/missing",
                  "http://site.example/echo",
                  "http://site.example/length",
                  "http://site.example/encoding",
                  "http://site.example/chunk",
                  "http://site.example/login",
                  "http://site.example/loop",
                  "http://inward.example/",
                  "http://buggy.example/",
                  "http://me:" + secret + "@site.example/",
                  "http://me:" + secret + "/",
                  "ftp://site.example/")) {
            if (rig.read(url + "?key=" + secret, HOUR) instanceof Source.Unreadable source) {
              said.add("Failure: " + source.failure().getMessage() + source.failure().details());
            }
          }
        });

    assertThat(said).filteredOn(line -> line.startsWith("Failure: ")).hasSize(13);
    assertThat(said).anyMatch(line -> line.contains("IllegalStateException"));
    assertThat(said)
        .filteredOn(line -> line.contains(secret) || line.contains("10.9.8.7"))
        .isEmpty();
  }

  /** At the finest level that an operator can set, and before any redaction. */
  private static void withEveryLogLine(List<String> lines, Runnable work) {
    var capture =
        new Handler() {
          @Override
          public void publish(LogRecord line) {
            lines.add(new SimpleFormatter().format(line));
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        };
    Logger root = Logger.getLogger("");
    Level before = root.getLevel();
    root.setLevel(Level.FINE);
    root.addHandler(capture);
    try {
      work.run();
    } finally {
      root.removeHandler(capture);
      root.setLevel(before);
    }
  }
}
