package dev.citegate.bench.judge;

import com.sun.net.httpserver.HttpServer;
import dev.citegate.bench.verdicts.Case;
import dev.citegate.bench.verdicts.Source;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Ten real pages on loopback, and requests that cite them with two sentences each. */
public final class CitedSite implements AutoCloseable {
  private static final int PAGES = 10;
  private static final int SENTENCES_PER_PAGE = 2;

  private final List<Case> cases;
  private final HttpServer server;

  /**
   * It takes sources from all through the set, so that news, manuals, licences and papers are all
   * among them.
   */
  public CitedSite(List<Case> everySet) throws IOException {
    List<Case> all = everySet.stream().filter(each -> each.set().equals("sentences")).toList();
    List<Path> files =
        all.stream().map(each -> each.source().file()).filter(Objects::nonNull).distinct().toList();
    cases =
        IntStream.range(0, PAGES)
            .mapToObj(at -> files.get(at * files.size() / PAGES))
            .flatMap(
                file ->
                    all.stream()
                        .filter(each -> file.equals(each.source().file()))
                        .limit(SENTENCES_PER_PAGE))
            .toList();
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    for (int at = 0; at < PAGES; at++) {
      Case first = cases.get(at * SENTENCES_PER_PAGE);
      Source source = first.source();
      byte[] body =
          source.contentType().contains("html") ? Source.fitToServe(source.body()) : source.body();
      server.createContext(
          "/" + at,
          exchange -> {
            exchange.getResponseHeaders().add("Content-Type", first.source().contentType());
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
          });
    }
    server.start();
  }

  public List<Case> cases() {
    return cases;
  }

  public String origin() {
    return "127.0.0.1:" + server.getAddress().getPort();
  }

  List<Object> singleClaims() {
    return IntStream.range(0, cases.size())
        .<Object>mapToObj(
            at -> Map.of("question", cases.get(at).question(), "urls", List.of(url(at))))
        .toList();
  }

  Object citations(String detail) {
    return Map.of(
        "detail",
        detail,
        "citations",
        IntStream.range(0, cases.size())
            .mapToObj(at -> Map.of("claim", cases.get(at).question(), "url", url(at)))
            .toList());
  }

  Object answer() {
    return Map.of(
        "answer",
        String.join(
            "\n\n",
            IntStream.range(0, cases.size())
                .mapToObj(
                    at -> cases.get(at).question() + " [" + (at / SENTENCES_PER_PAGE + 1) + "]")
                .toList()),
        "sources",
        IntStream.range(0, PAGES).mapToObj(page -> url(page * SENTENCES_PER_PAGE)).toList());
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private String url(int sentence) {
    return "http://" + origin() + "/" + sentence / SENTENCES_PER_PAGE;
  }
}
