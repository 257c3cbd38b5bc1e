package dev.citegate.judge.retrieve;

import dev.citegate.language.english.Term;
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
      if (!page.title().isEmpty() && Framing.isPlain(page.title())) {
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

  /** The words that its sentences need not repeat: their pages' titles, publishers and dates. */
  public List<Term> takenForGranted() {
    return pages().stream()
        .flatMap(page -> Term.read(page.title() + ", " + page.imprint()).stream())
        .toList();
  }

  /** All that it says or takes for granted. */
  List<Term> terms() {
    return Stream.concat(Term.read(text()).stream(), takenForGranted().stream()).toList();
  }

  /** What a quote of it would show. */
  public List<Term> bodyTerms() {
    return sentences.stream().flatMap(sentence -> Term.read(sentence.prose()).stream()).toList();
  }

  public List<Page> pages() {
    return sentences.stream().map(Sentence::page).distinct().toList();
  }

  int wordCount() {
    return (int) text().chars().filter(c -> c == ' ').count() + 1;
  }

  private List<Sentence> inOrder(Page page) {
    return sentences.stream()
        .filter(sentence -> sentence.page().equals(page))
        .sorted(Comparator.comparingInt(Sentence::index))
        .toList();
  }
}
