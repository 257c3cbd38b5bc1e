package dev.citegate.extract.html;

import static dev.citegate.extract.Reading.STORY;
import static dev.citegate.extract.Reading.html;
import static dev.citegate.extract.Reading.mainTexts;
import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.extract.Reading;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainContentTest {
  private static final String NAV = "<nav><a href=/>Home</a> <a href=/a>About</a></nav>";
  private static final String FOOTER = "<footer>Acme Ltd, 1 Mill Lane, Leeds</footer>";
  private static final List<String> ARTICLE = texts(html("<h1>New foundry</h1>" + STORY));

  @ParameterizedTest
  @ValueSource(
      strings = {
        NAV,
        FOOTER,
        "<div class=shareButtons>Tell your friends about this story today.</div>",
        "<figure><img src=a><figcaption>The foundry, seen from the canal.</figcaption></figure>",
        "<p>Advertisement</p>",
        "<p>Read more: <a href=/b>Valves</a></p>",
        "<h3>Elsewhere</h3><ul><li><a href=/b>Valves are back</a><li><a href=/c>So are taps</a></ul>",
        "<div id=comments>" + STORY + STORY + STORY + "</div>",
        "<div><div><h3><a href=/b>Valves are back in fashion</a></h3><p>They really are.</p></div>"
            + "<div><h3><a href=/c>Taps are back in fashion too</a></h3><p>So they say.</p></div></div>"
      })
  void furnitureIsKeptButIsNotMain(String furniture) {
    Document document = html("<article><h1>New foundry</h1>" + STORY + furniture + "</article>");
    assertThat(mainTexts(document)).isEqualTo(ARTICLE);
    assertThat(document.passages().getLast().main()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"has-sidebar", "sidebar-layout", "post category-social", "comments-open"})
  void aWrappersNameDoesNotHideTheArticle(String name) {
    String page =
        NAV + "<div class='" + name + "'><h1>New foundry</h1>" + STORY + "</div>" + FOOTER;
    assertThat(mainTexts(html(page))).isEqualTo(ARTICLE);
  }

  @Test
  void aPageBuildersWidgetsAreContent() {
    String widgets = STORY.replace("<p>", "<div class=widget><p>").replace("</p>", "</p></div>");
    assertThat(mainTexts(html(NAV + "<h1>New foundry</h1>" + widgets))).isEqualTo(ARTICLE);
  }

  @Test
  void theNextArticleOfAnEndlessPageIsNotMain() {
    String next = "<article><h1>Other news</h1>" + STORY + STORY + "</article>";
    String page = "<title>New foundry</title><article><h1>New foundry</h1>" + STORY + "</article>";
    assertThat(mainTexts(html(page + next))).isEqualTo(ARTICLE);
  }

  @Test
  void rotatingAdvertsChangeNeitherHashNorWordCount() {
    Document one = html(STORY + "<div class=ad>Buy shoes.</div>");
    Document other = html(STORY + "<div class=ad>Fly to Rome this winter.</div>");
    assertThat(one.contentHashSha256()).isEqualTo(other.contentHashSha256()).hasSize(64);
    assertThat(one.wordCount()).isEqualTo(other.wordCount()).isEqualTo(STORY.split("\\s").length);
    assertThat(html(STORY + "<p>More.").contentHashSha256()).isNotEqualTo(one.contentHashSha256());
  }

  @Test
  void aPageOfOneSentenceIsStillAPage() {
    assertThat(mainTexts(html(NAV + "<p>We close at 5.</p>" + FOOTER)))
        .containsExactly("We close at 5.");
  }

  @Test
  void hundredsOfShortLinesAreAllMain() {
    String lines =
        IntStream.range(0, 300).mapToObj(i -> "<p>Line " + i).collect(Collectors.joining());
    assertThat(mainTexts(html("<article><h1>List</h1>" + lines + "</article>"))).hasSize(301);
  }

  @Test
  void aProductsPriceAndSpecificationAreMain() {
    Document document =
        html(
            NAV
                + """
                <main><div><h1>Pump P-100</h1><div class=price>$900</div><div>In stock</div></div>
                <div class=description>%s</div>
                <div><table><tr><th>Flow<td>40 l/s<tr><th>Weight<td>12 kg</table></div></main>"""
                    .formatted(STORY + STORY)
                + FOOTER);
    assertThat(mainTexts(document)).contains("$900", "In stock", "Flow 40 l/s");
  }

  @Test
  void aRegistrysFieldsAreMain() {
    Document document =
        html(
            NAV
                + """
                <div class=cookie-banner><p>We use cookies to make this service work for you.</p></div>
                <main><h1>ACME LTD</h1><dl><dt>Status<dd>Active</dl>
                <dl><dt>Incorporated on<dd class=date>4 May 1921</dl></main>""");
    assertThat(mainTexts(document))
        .containsExactly("ACME LTD", "Status Active", "Incorporated on 4 May 1921");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<section class=reviews><div><b>sam</b><p>%s</p></div></section>",
        "<div id=customer-reviews><p>%s</p></div>",
        "<div class=review-card><p>%s</p></div>",
        "<div itemscope itemtype=https://schema.org/Review><p>%s</p></div>",
        "<h2>What our customers say</h2><p>%s</p>",
        "<h2>Reviews (12)</h2><p>%s</p>"
      })
  void whatReadersWroteIsAPassageButNotMain(String reviews) {
    String praise = "Mine came with a ten-year warranty, and it has never once stopped.";
    Document document = html("<main><h1>P1 pump</h1>" + STORY + reviews.formatted(praise));
    assertThat(Reading.passage(document, praise).main()).isFalse();
    assertThat(Reading.passage(document, "foundry").main()).isTrue();
  }

  @Test
  void aShortArticleThatItsThemeCallsAReviewsBodyIsMain() {
    Document document = html("<h1>New foundry</h1><div itemprop=reviewBody>" + STORY + "</div>");
    assertThat(Reading.passage(document, "ninety").main()).isTrue();
  }

  @Test
  void aCriticsReviewIsThePagesOwnText() {
    Document document = html("<h1>P1 pump review</h1><div class=review>" + STORY + "</div>");
    assertThat(Reading.passage(document, "foundry").main()).isTrue();
  }

  @Test
  void documentationKeepsItsCodeAndItsSectionsWhateverTheyAreAbout() {
    Document document =
        html(
            NAV
                + "<main><h1>Guide</h1>"
                + STORY
                + """
                <section id=cookies><h2>Cookies</h2><p>Set them by name.</p>
                <pre><span class=comment>// once only</span></pre></section>
                <aside class=note><p>Names are case-sensitive.</p></aside></main>""");
    assertThat(mainTexts(document))
        .contains("Set them by name.", "// once only", "Names are case-sensitive.");
  }

  @Test
  void everyPostOfAThreadIsMain() {
    String post =
        "<div class=post><div class=author>sam</div><div class=text><p>%s</p></div></div>";
    Document document =
        html(
            NAV
                + "<h1>Noisy pump</h1><div>"
                + post.formatted("My pump rattles whenever the tank is less than half full.")
                + post.formatted("That is cavitation. Raise the inlet pressure and it will stop.")
                + "</div>");
    assertThat(passage(document, "rattles").main()).isTrue();
    assertThat(passage(document, "cavitation").main()).isTrue();
  }
}
