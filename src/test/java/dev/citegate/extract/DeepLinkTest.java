package dev.citegate.extract;

import static dev.citegate.extract.Reading.html;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import dev.citegate.report.link.DeepLink;
import java.net.URI;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class DeepLinkTest {
  @Test
  void aShortExcerptIsOneTermWithItsSyntaxEscaped() {
    assertThat(linkToAll("<p>Well-made, cheap & new</p>"))
        .isEqualTo("https://a.example/#:~:text=Well%2Dmade%2C%20cheap%20%26%20new");
  }

  @Test
  void aRowIsARangeFromItsFirstCellToItsLast() {
    assertThat(linkToAll("<table><tr><td>Pump<td>40<td>Leeds</table>"))
        .isEqualTo("https://a.example/#:~:text=Pump,Leeds");
  }

  @Test
  void aLongExcerptMakesAShortLink() {
    assertThat(linkToAll("<p>" + "many words here ".repeat(200))).hasSizeLessThan(180);
  }

  @Test
  void theLastTermIsLongerOnlyIfItsWordsComeEarlier() {
    String opening = "<p>The harbour authority of Port Ellen ordered a ferry from a yard in Gdansk";
    assertThat(linkToAll(opening + " for the summer season, and a tug for the winter season"))
        .endsWith(",the%20winter%20season");
    assertThat(linkToAll(opening + " for the winter season, and a tug for the winter season"))
        .endsWith("and%20a%20tug%20for%20the%20winter%20season");
  }

  @Test
  void aPdfLinkNamesThePage() {
    Document document = Reading.read(Pdfs.of(Pdfs.text("One."), Pdfs.text("Two.")), null);
    assertThat(DeepLink.to("https://a.example/a.pdf#x", document, document.passages().get(1), 0, 4))
        .isEqualTo("https://a.example/a.pdf#page=2");
  }

  @Property(tries = 300, seed = "5")
  void anySpanOfAnyTextGivesAWellFormedLink(
      @ForAll @Chars({'a', 'B', ' ', '-', ',', '&', '。', '泵', '|'}) @StringLength(max = 300)
          String text,
      @ForAll @IntRange(max = 300) int from,
      @ForAll @IntRange(min = 1, max = 300) int length) {
    String paragraph = "<p>a" + text.replace("|", "a<br>a") + "</p>";
    Document document = html(paragraph + paragraph);
    Passage passage = document.passages().getLast();
    int start = from % passage.text().length();
    int end = Math.min(passage.text().length(), start + length);
    String term = "[\\w%]+";
    String directive = "text=(T-,)?T(,T)?(,-T)?".replace("T", term);
    String fragment =
        URI.create(DeepLink.to("https://a.example/", document, passage, start, end))
            .getRawFragment();
    if (!passage.text().substring(start, end).isBlank()) {
      assertThat(fragment).matches(":~:" + directive + "(&" + directive + ")*");
    }
  }

  private static String linkToAll(String page) {
    Document document = html(page);
    Passage passage = document.passages().getFirst();
    return DeepLink.to("https://a.example/#old", document, passage, 0, passage.text().length());
  }
}
