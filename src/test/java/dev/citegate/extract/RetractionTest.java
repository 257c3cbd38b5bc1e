package dev.citegate.extract;

import static dev.citegate.extract.Reading.STORY;
import static dev.citegate.extract.Reading.html;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.Warning;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetractionTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "<title>RETRACTED: Kelp and blood pressure</title>",
        "<title>Kelp and blood pressure [Retracted]</title>",
        "<h1>RETRACTED ARTICLE: Kelp and blood pressure</h1>",
        "<h1>Kelp</h1><aside>This article was retracted on 4 May 2021</aside>",
        "<h1>Kelp</h1><div>Retracted</div>",
        "<h1>Kelp</h1><p>Status: Retracted",
        "<h1>Kelp</h1><p>Article retracted on 12 March 2021",
        "<h1>Kelp</h1><p>The publisher retracted the paper after an inquiry.",
        "<h1>Kelp</h1><p>Editor's note: this report was formally retracted in June.",
        STORY + STORY + "<p>This article has been retracted. See the notice.",
        "<h1>Kelp</h1><p>This paper has been withdrawn by its authors.",
        "<h1>Kelp</h1><p>The editors have retracted this article because of its data.",
        "<h1>Kelp</h1><p>The above article, published online in May, has been retracted."
      })
  void aNoticeGivesAWarning(String notice) {
    assertThat(html(notice + STORY).warnings())
        .extracting(Warning::code)
        .containsExactly("RETRACTED");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<title>Retracted papers are still cited</title>",
        "<title>Why the landing gear retracted</title>",
        "<p>This article has not been retracted.",
        "<title>Retraction: how journals correct the record</title>",
        "<p>Look for a banner that says “This article has been retracted”.",
        "<p>If this paper is withdrawn, the fee is kept.",
        "<p>You may withdraw this submission at any time.",
        "<p>Retracted article pages stay online.",
        STORY + STORY + "<p>Rask wrote of kelp in 1998. This paper was retracted in 2010.",
        "<p>A study of kelp was retracted in 2021.",
        STORY + STORY + "<ol><li>RETRACTED: Kelp and blood pressure. Sea Letters, 2019.</ol>"
      })
  void talkOfOtherRetractionsDoesNot(String text) {
    assertThat(html(text + STORY).warnings()).isEmpty();
  }
}
