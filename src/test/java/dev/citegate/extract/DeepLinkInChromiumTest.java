package dev.citegate.extract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.sun.net.httpserver.HttpServer;
import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import dev.citegate.report.link.DeepLink;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DeepLinkInChromiumTest {
  private static final String GAP = "<div style='height:3000px'></div>";
  private static final String TARGET_IN_VIEW =
      """
      (box => box.bottom > 0 && box.top < innerHeight)(
          document.getElementById('target').getBoundingClientRect())""";

  @TempDir static Path profile;
  private static Chromium chromium;
  private static HttpServer server;
  private static volatile String body;
  private static volatile String contentType;
  private static int pages;

  @BeforeAll
  static void start() throws Exception {
    chromium = new Chromium(profile);
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.getResponseHeaders().add("content-type", contentType);
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
          }
        });
    server.start();
  }

  @AfterAll
  static void stop() {
    if (chromium != null) {
      chromium.close();
      server.stop(0);
    }
  }

  /** In each, a tilde stands for several screens, and the excerpt is its last occurrence. */
  static Stream<Arguments> excerpts() {
    String longText =
        "The foundry poured its first casing in spring, and has not stopped. ".repeat(8);
    return Stream.of(
        arguments(
            "<p id=target>Well-made pumps, 5–10 bar & 100% (new) #1.</p>",
            "Well-made pumps, 5–10 bar & 100% (new) #1."),
        arguments(
            "<p id=target>It costs $40.<sup>5</sup> Pay at the gate.</p>",
            "It costs $40.[5] Pay at the gate."),
        arguments(
            "<p id=target><math><mfrac><mn>1</mn><mn>3</mn></mfrac></math> of the pumps are red.</p>",
            "1/3 of the pumps are red."),
        arguments(
            "<table><tr><td rowspan=2>P1<td>day<td>4<tr id=target><td>night<td>9</table>",
            "P1 night 9"),
        arguments("<p id=target>First. " + longText + "Last.</p>", "First. " + longText + "Last."),
        arguments(
            "<table><tr><th>Model<th>Flow<th>Price<tr id=target><td>P-100<td>40 l/s<td>$900</table>",
            "P-100 40 l/s $900"),
        arguments(
            "<table><tr><td>Pump<td>old</tr><tr><td>~<td></tr><tr id=target><td>Pump<td>new</table>",
            "Pump new"),
        arguments(
            "<p id=target>Acme Ltd<br>1 Mill Lane<br>Leeds</p>", "Acme Ltd 1 Mill Lane Leeds"),
        arguments(
            "<h2>Old</h2><p>In stock.</p>~<h2>New</h2><p id=target>In stock.</p>", "In stock."),
        arguments("<p>IN STOCK.</p>~<p id=target>Pumps? In stock. Order now.</p>", "In stock."),
        arguments(
            "<p id=target>Now <del>$20</del> $15 a <b>me</b>tre<span hidden>x</span>.</p>",
            "Now $15 a metre."),
        arguments(
            "<p id=target>Read <span class=sr-only>the</span> terms <img alt=x> first.</p>",
            "Read terms first."),
        arguments(
            "<p id=target>He said <q>never</q> of 10<sup>6</sup>&nbsp;hy&shy;phens.</p>",
            "of 10⁶ hyphens."),
        arguments("<p id=target>He said <q>never</q> again.</p>", "He said never again."),
        arguments(
            "<p id=target><span class=cap style=float:left>T</span>he foundry poured its first casing in spring.",
            "The foundry poured its first casing in spring."),
        arguments("<pre id=target>let a = 1;\n    let b = 2;</pre>", "let a = 1; let b = 2;"),
        arguments("<p id=target>公司成立于上海。主要生产离心泵，并出口到欧洲。</p>", "要生产离心泵，并出口到欧洲。"),
        arguments("<p id=target>تصنع الشركة مضخات في القاهرة.</p>", "مضخات في القاهرة."),
        arguments(
            "<details><summary>More</summary><p id=target>It folds away.</p></details>",
            "It folds away."),
        arguments(
            "<p>Sold out.</p>~<p>Valves</p><p><s>Few left</s></p><p id=target>Sold out.</p><p>Taps</p>",
            "Sold out."));
  }

  @ParameterizedTest
  @MethodSource("excerpts")
  void theBrowserScrollsToTheExcerpt(String markup, String excerpt) throws Exception {
    open(
        "<!doctype html><h1>Acme</h1>" + ("~" + markup + "~").replace("~", GAP),
        "text/html",
        excerpt);
    assertThat(Chromium.eventually(20, () -> chromium.evaluate(TARGET_IN_VIEW).asBoolean(false)))
        .isTrue();
  }

  @Test
  void theBrowserScrollsInPlainTextToo() throws Exception {
    String text = "Acme\n" + "\n".repeat(300) + "The pump runs\n   quietly at night.\n";
    open(text, "text/plain", "The pump runs quietly at night.");
    assertThat(Chromium.eventually(20, () -> chromium.evaluate("scrollY > 0").asBoolean(false)))
        .isTrue();
  }

  private static void open(String page, String type, String excerpt) throws Exception {
    body = page;
    contentType = type + "; charset=utf-8";
    Document document = Reading.read(page, contentType);
    List<Passage> holders =
        document.passages().stream().filter(passage -> passage.text().contains(excerpt)).toList();
    int start = holders.getLast().text().lastIndexOf(excerpt);
    String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/" + ++pages;
    chromium.open(DeepLink.to(url, document, holders.getLast(), start, start + excerpt.length()));
  }
}
