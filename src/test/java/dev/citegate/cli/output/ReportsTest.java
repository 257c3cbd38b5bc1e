package dev.citegate.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.cli.Workspace;
import dev.citegate.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReportsTest extends Workspace {
  private static final String DRAFT =
      """
      # The *Tern* 🚢

      The Tern sank [1]. The Tern was **built** in 1998 [1][2].

      - A list &amp; a \\* sign. The Tern was built in 1989 [1].

      | Ship | Year |
      |---|---|
      | Tern | 1998 [1] |

      [1]: URL/tern
      [2]: URL/gone
      """;

  @Test
  void thePageOpensWithTheProblemsWorstFirstAndEachJumpsToItsSentence() throws IOException {
    save("b.md", TRUE);
    Document page = html(DRAFT, "b.md");

    assertThat(page.select("h1").text()).startsWith("Failed: 2 failing");
    assertThat(page.select("header").text()).contains("of 6 cited sentences in 2 files");
    assertThat(page.select("#problems .where").eachText()).startsWith("draft.md:5", "draft.md:3");
    assertThat(page.select("#problems .label").eachText()).startsWith("contradicted", "dead link");
    assertThat(page.select("a[href~=^#.]"))
        .allSatisfy(link -> assertThat(page.select(link.attr("href"))).hasSize(1));
    assertThat(page.select(page.select("#problems .where").attr("href")).text())
        .startsWith("The Tern was built in");
    assertThat(page.select("#files li")).hasSize(2);
  }

  @Test
  void theDraftIsFormattedWithItsEvidenceBesideItAndItsSourcesLinked() throws IOException {
    Document page = html(DRAFT);

    assertThat(page.select(".written").text())
        .contains("A list & a * sign.")
        .doesNotContain("#", "**", "|", "http");
    assertThat(page.select(".written h3 em, .written strong, .written th").eachText())
        .containsExactly("Tern", "built", "Ship", "Year");
    assertThat(page.select(".row:has(.marker) aside blockquote").text()).contains("built in 1998");
    assertThat(page.select(".card:contains(dead link) summary").text()).contains("supported");
    assertThat(page.select("ul.sources a").eachAttr("href"))
        .containsExactly(url + "/tern", url + "/gone");
  }

  @Test
  void aProblemFarDownALongParagraphHasItsEvidenceBesideIt() throws IOException {
    Document page = html((TRUE + " ").repeat(8) + FALSE + " That is all.");
    assertThat(page.select(".continued .written").text())
        .startsWith("The Tern was built in 1989")
        .endsWith("That is all.");
    assertThat(page.select(".continued .card .label").eachText()).containsExactly("contradicted");
  }

  @Test
  void aDraftInHtmlIsShownAsItsReadersSeeIt() throws IOException {
    Document page =
        html("<!doctype html><h1>Tern</h1>\n<p>The Tern was <a href='URL/tern'>built in 1989</a>.");
    assertThat(page.select(".written").text()).doesNotContain("<");
    assertThat(page.select("#problems .where, #problems .gist").eachText())
        .containsExactly("draft.md:2", "The Tern was built in 1989.");
  }

  @Test
  void everyonesTextStaysText() throws IOException {
    page("/tern", "<title>&lt;b&gt;Tern</title><p>The Tern is &lt;img src=x&gt; \u202Ered.</p>");
    save("<i>.md", TRUE);
    String draft =
        """
        <iframe src=z></iframe> [Go](javascript:alert(1)) ![Hull](URL/hull.png)

        ::error::The Tern ##[group] is \u001B]0;x\u0007 `</mark><img src=y>` red URL/tern.
        """;

    Document page = html(draft, "<i>.md");

    assertThat(page.select("script, img, iframe, b, i, link, [src], [href^=javascript]")).isEmpty();
    assertThat(page.text())
        .contains("<iframe src=z>", "</mark><img src=y>", "<img src=x>", "<b>Tern", "<i>.md");
    assertThat(check("draft.md").out())
        .contains("<img src=x>")
        .doesNotContain("\u001B", "\u0007", "\u202E", "  ::", "##[");
  }

  @Test
  void theDoubtedWordsAreUnderlinedInATerminalAndNamedInALog() {
    String draft = "He said “the hull is rotten and needs much work” URL/tern.";
    assertThat(checkDraft(draft).out())
        .contains("In doubt: “the hull is rotten and needs much work”");
    terminals = "1";
    assertThat(checkDraft(draft).out()).contains("“\u001B[1;4mthe hull", "work\u001B[0m”");
  }

  @Test
  void sarifPlacesEachFaultAndKnowsItAgainAfterAMove() throws IOException {
    JsonNode first = sarif("my draft.md", "🚢\n\nHi 🚢. Yes!\n\n> " + FALSE);
    assertThat(first.get("ruleId").asString()).isEqualTo("contradicted");
    assertThat(first.get("level").asString()).isEqualTo("error");
    assertThat(first.at("/locations/0/physicalLocation").toString())
        .contains("\"uri\":\"my%20draft.md\"", "\"startLine\":5,\"startColumn\":3,\"endLine\":5");
    assertThat(sarif("my draft.md", FALSE).get("partialFingerprints"))
        .isEqualTo(first.get("partialFingerprints"));
  }

  @Test
  void anAnnotationNamesItsFileFromTheRepositorysRoot() {
    environment.put("GITHUB_WORKSPACE", folder.getParent().toString());
    save("a,b.md", "\n" + FALSE + "\n\nThe Tern sank URL/tern.");
    assertThat(check("--github", "a,b.md").out().lines().filter(line -> line.startsWith("::")))
        .map(line -> line.substring(0, line.indexOf(",title")))
        .containsExactly(
            "::error file=work/a%2Cb.md,line=2,endLine=2",
            "::warning file=work/a%2Cb.md,line=4,endLine=4");
  }

  private JsonNode sarif(String name, String draft) throws IOException {
    save(name, draft);
    check("--sarif", "r.sarif", name);
    return Json.MAPPER
        .readTree(Files.readString(folder.resolve("r.sarif")))
        .at("/runs/0/results/0");
  }

  private Document html(String draft, String... others) throws IOException {
    checkDraft(
        draft, Stream.concat(Stream.of("--html=r.html"), Stream.of(others)).toArray(String[]::new));
    return Jsoup.parse(folder.resolve("r.html"));
  }
}
