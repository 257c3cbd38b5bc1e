package dev.citegate.judge;

import static java.util.stream.Collectors.joining;

import dev.citegate.judge.evidence.Sentence;
import dev.citegate.judge.english.Term;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What the inference model is given to read.
 *
 * @param topic the title and heading, which say whom "he" or "the company" means
 * @param sentences the most relevant first
 * @param body the sentences in the page's order
 */
record Premise(
    String topic, List<Sentence> sentences, String body, List<Term> terms, List<Term> topicTerms) {
  static Premise of(Page page, List<Sentence> sentences, Claim claim) {
    String about = page.topicOf(sentences.getFirst());
    String topic =
        Stream.of(about, page.title())
            .filter(text -> Framing.isPlain(text, claim))
            .findFirst()
            .orElse("");
    String publisher =
        Page.label(Objects.requireNonNullElse(page.document().metadata().publisher(), ""));
    String body =
        sentences.stream()
            .sorted(Comparator.comparingInt(Sentence::index))
            .map(page::prose)
            .collect(joining(" "));
    return new Premise(
        topic, sentences, body, Term.read(body), Term.read(about + ", " + publisher));
  }

  String text() {
    return topic.isEmpty() ? body : topic + ". " + body;
  }
}
