package dev.citegate.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.draft.CitedBy;
import dev.citegate.draft.Draft;
import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.quote.QuoteCheck;
import dev.citegate.report.verdict.Status;
import dev.citegate.report.verdict.Verdict;
import dev.citegate.text.Span;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class DoubtsTest {
  @Test
  void theJudgesDoubtsAreMarkedWhereTheyStandPastEscapesAndWideCharacters() {
    String text = "# 🚢\r\n\r\nThe 🚢 of Holm &amp; Co \\* was **built in 1989** [1].";
    Draft draft = Draft.of(text, List.of());
    Span whole = draft.sentences().getLast().span();
    List<Span> doubts = List.of(spanOf("1989", text), spanOf("Co", text));
    var verdict =
        new Verdict(Status.CONTRADICTED, "", null, null, List.of(), doubts, List.of(), null, null);
    var sentence =
        new CheckedSentence(
            whole.text(),
            whole.start(),
            whole.end(),
            CitedBy.MARK,
            List.of(),
            List.of(),
            null,
            verdict,
            List.of(),
            null,
            QuoteCheck.NONE);
    var article = new Element("article");

    new DraftView(draft, List.of(sentence), new Links(Path.of(""), Path.of("r.html")))
        .show(article, each -> true);

    assertThat(article.select("mark").eachText()).containsExactly("Co", "1989");
    assertThat(Doubts.words(sentence)).containsExactly("Co", "1989");
  }

  private static Span spanOf(String words, String text) {
    int start = text.codePointCount(0, text.indexOf(words));
    return new Span(words, start, start + words.length());
  }
}
