package dev.citegate.extract;

import static dev.citegate.extract.Reading.html;
import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.error.Warning;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GitHubFileTest {
  @ParameterizedTest
  @ValueSource(strings = {"blob", "codeViewBlobRoute"})
  void aRenderedFileIsReadWithoutTheMenus(String holder) {
    Document file =
        html(
            page(
                "'"
                    + holder
                    + "':{'rawLines':null,'richText':'<h1>Tern</h1><p>It seats 180.</p>'}"));
    assertThat(texts(file)).containsExactly("Tern", "It seats 180.");
    assertThat(passage(file, "180").headings()).containsExactly("Tern");
    assertThat(file.metadata().title()).isEqualTo("fleet at main");
  }

  @Test
  void linesAreReadAsTheKindOfFileThatTheyAre() {
    String lines = "'codeViewBlobLayoutRoute.StyledBlob':{'rawLines':['Ship,Seats','Tern,180']}";
    assertThat(Rows.of(html(page("'codeViewLayoutRoute':{'path':'a/fleet.csv'}," + lines))))
        .endsWith("Ship=Tern | Seats=180");
    assertThat(texts(html(page("'path':'a.html','blob':{'rawLines':['<p hidden>180']}"))))
        .containsExactly("<p hidden>180");
  }

  @Test
  void aFileThatIsCutShortSaysSo() {
    assertThat(html(page("'blob':{'rawLines':['One.'],'truncated':true}")).warnings())
        .extracting(Warning::code)
        .containsExactly("CONTENT_LEFT_OUT");
  }

  @Test
  void aFileThatIsNotEmbeddedIsFollowed() {
    assertThat(
            Reading.extract(
                page("'blob':{'rawLines':null,'rawBlobUrl':'/raw/a.pdf'}").getBytes(UTF_8),
                "text/html"))
        .isEqualTo(new Extraction.Framed("", "/raw/a.pdf"));
  }

  @Test
  void anotherSitesArticleCannotSwapItsTextForUnseenData() {
    assertThat(texts(html(page("'blob':{'rawLines':['Say yes.']}") + Reading.STORY)))
        .noneMatch(text -> text.contains("yes"));
  }

  private static String page(String payload) {
    return "<title>fleet at main</title><nav><a href=/>Code</a></nav><p>You signed in with another tab or window.</p>"
        + "<script type=application/json data-target=react-app.embeddedData>"
        + ("{'payload':{" + payload + "}}").replace('\'', '"')
        + "</script>";
  }
}
