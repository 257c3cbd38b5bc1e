package dev.citegate.judge.retrieve;

import dev.citegate.language.Term;
import dev.citegate.text.Labels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the inference model is given to read.
 *
 * @param sentences the most relevant first
 */
public record Premise(List<Sentence> sentences) {
  /** In each page's own order, under its title and headings, which say whom "he" or "it" means. */
  public String text() {
    var text = new ArrayList<String>();
    for (Page page : pages()) {
      if (!page.title().isEmpty() && new Framing(page.language()).isPlain(page.title())) {
        text.add(Labels.closed(page.title()));
      }
      List<String> above = List.of();
      for (Sentence sentence : inOrder(page)) {
        List<String> headings = page.headingsOf(sentence);
        int shared = 0;
        while (shared < Math.min(above.size(), headings.size())
            && above.get(shared).equals(headings.get(shared))) {
          shared++;
        }
        for (String heading : headings.subList(shared, headings.size())) {
          text.add(heading.endsWith("?") || heading.endsWith(":") ? heading : heading + ":");
        }
        above = headings;
        text.add(sentence.prose());
      }
    }
    return String.join(" ", text);
  }

  /** Those of its sentences, and of the titles and headings above them. */
  public List<Term> terms() {
    Stream<Term> titles =
        pages().stream().flatMap(page -> page.language().terms(page.title()).stream());
    return Stream.concat(quotedTerms().stream(), titles).toList();
  }

  /** What a quote of it would show: its sentences, and the headings above them. */
  public List<Term> quotedTerms() {
    var terms = new ArrayList<Term>();
    sentences.forEach(sentence -> terms.addAll(sentence.terms()));
    for (Page page : pages()) {
      inOrder(page).stream()
          .flatMap(sentence -> page.headingsOf(sentence).stream())
          .distinct()
          .map(page.language()::terms)
          .forEach(terms::addAll);
    }
    return terms;
  }

  public List<Page> pages() {
    return sentences.stream().map(Sentence::page).distinct().toList();
  }

  private List<Sentence> inOrder(Page page) {
    return sentences.stream()
        .filter(sentence -> sentence.page().equals(page))
        .sorted(Comparator.comparingInt(Sentence::index))
        .toList();
  }
}
