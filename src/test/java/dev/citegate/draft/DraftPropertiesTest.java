package dev.citegate.draft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.text.Span;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DraftPropertiesTest {
  private static final int LONGEST_ANSWER = 100_000;

  @Property(tries = 3000, seed = "1")
  void offsetsPointAtTheTextAndNeverOverlap(@ForAll("anyMarkdown") String answer) {
    int end = 0;
    for (DraftSentence sentence : Draft.of(answer, List.of()).sentences()) {
      assertThat(sentence.span().start()).isGreaterThanOrEqualTo(end);
      assertThat(slice(answer, sentence.span())).isEqualTo(sentence.span().text()).isNotBlank();
      end = sentence.span().end();
      for (Clause clause : sentence.clauses()) {
        Span words = clause.inDraft(0, clause.claim().codePointCount(0, clause.claim().length()));
        assertThat(slice(answer, clause.span())).isEqualTo(clause.span().text());
        assertThat(slice(answer, words)).isEqualTo(words.text());
      }
    }
  }

  @Property(tries = 400, seed = "1")
  void noCitationIsLost(@ForAll("citedSentences") List<String> templates) {
    var answer = new StringBuilder();
    var expected = new ArrayList<String>();
    for (String template : templates) {
      int number = expected.size() + 1;
      expected.add(template.contains("https") ? "https://s.example/" + number : "[" + number + "]");
      answer.append(template.replace("N", String.valueOf(number)));
    }

    Draft draft = Draft.of(answer.toString(), List.of());

    var found = new ArrayList<String>();
    for (DraftSentence sentence : draft.sentences()) {
      found.addAll(sentence.marksWithoutSource());
      sentence.sourceIndexes().forEach(at -> found.add(draft.sources().get(at).reference().url()));
    }
    assertThat(found).containsExactlyInAnyOrderElementsOf(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[",
        "[1]",
        "[1], ",
        "[1-39]",
        "[a](",
        "[a](https://a.example) ",
        "(",
        "\"a ",
        "*a ",
        "`",
        "<a ",
        "> ",
        "- a\n",
        "a. B",
        "a.",
        "https://a.example/(",
        "www.",
        "a¹ ",
        "【",
        "|a",
        "|a|b|\n|-|-|\n",
        "Sources:\n",
        "[1]: a\n",
        "\n",
        " ",
        "a",
        "&a",
        "<!--",
        "{/*",
        "<a href=x>",
        "<span style='display:none'>",
        "[a](https://a.example/# ",
        "\uE200",
        "(Rask, 2020) ",
        "Aa (2020) ",
        "\nRask, A. (2020). https://a.example\n",
        "a.1 B\n\nSources:\n1. https://a.example\n\n",
        "\n1. a https://a.example",
        "\n\n[1]",
        "\n- a\n- Source: [1]",
        "\n\n\tIt sank",
        "a\nB",
        "[1] a ",
        "\n# a\n",
        "😀 [1]. A"
      })
  void timeIsLinearUpToTheLimit(String unit) {
    long small = cpuNanos(unit, LONGEST_ANSWER / 10);
    assertThat(cpuNanos(unit, LONGEST_ANSWER)).isLessThan(30 * small + 200_000_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"<div>", "<ul><li>a", "<table><tr><td>a", "<a href=#a>1</a><p id=a>", "<b>a"})
  void timeIsLinearForHtmlToo(String unit) {
    long small = cpuNanos("<html>", unit, LONGEST_ANSWER / 10);
    assertThat(cpuNanos("<html>", unit, LONGEST_ANSWER)).isLessThan(30 * small + 200_000_000);
  }

  @Provide
  Arbitrary<String> anyMarkdown() {
    String pieces =
        """
        Tern~ It~ sank~ and~ rose . .~ , ! " “ ” ( ) [ ] [1] [1][2] [^a] [^a]:~ [1]:~ [a] ² 【4†s】 * ** _ ` ``` \\ &amp; <b> \
        </sup> <sup> <br> <p> <li> <ol> <table><tr><td> <td> <a~href=https://a.example> </a> <!-- --> .1 | |-|-| 😀 泵。 ¶ ¶¶ ¶-~ ¶>~ ¶#~ ¶1.~ ¶Sources: ~ ~~~~ https://a.example/x ](https://b.example) ![ \r \t \uFFFC""";
    Arbitrary<String> markdown =
        Arbitraries.of(pieces.split(" ", -1))
            .list()
            .ofMaxSize(30)
            .map(list -> String.join("", list).replace('~', ' ').replace('¶', '\n'));
    return Combinators.combine(Arbitraries.of("", "", "<html>"), markdown).as(String::concat);
  }

  @Provide
  Arbitrary<List<String>> citedSentences() {
    Arbitrary<String> marks =
        Arbitraries.of(
            " [N]",
            "[N]",
            " [Source N]",
            "【N†source】",
            "<sup>N</sup>",
            " https://s.example/N",
            " (https://s.example/N)",
            " ([Log](https://s.example/N))",
            " [here](https://s.example/N)",
            " <https://s.example/N>");
    Arbitrary<String> sentences =
        Arbitraries.of(
            "The Tern sank%s.",
            "It **rose** again.%s",
            "Dr. Rask%s said “we left. Then came back”.",
            "Was 😀 `a[1]` wrong%s?");
    Arbitrary<String> breaks =
        Arbitraries.of(" ", "\n", "\r\n\r\n", "\n- ", "\n\n> ", "\n\n## ", "\n1. ");
    return Combinators.combine(sentences, marks, breaks)
        .as((sentence, mark, after) -> sentence.formatted(mark) + after)
        .list()
        .ofMinSize(1)
        .ofMaxSize(8);
  }

  private static String slice(String text, Span span) {
    return text.substring(
        text.offsetByCodePoints(0, span.start()), text.offsetByCodePoints(0, span.end()));
  }

  private static long cpuNanos(String unit, int length) {
    return cpuNanos("It sank ", unit, length);
  }

  private static long cpuNanos(String opening, String unit, int length) {
    String answer = opening + unit.repeat(length / unit.length());
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    Draft.of(answer, List.of());
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
  }
}
