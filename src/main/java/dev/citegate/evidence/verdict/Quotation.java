package dev.citegate.evidence.verdict;

import static java.util.stream.Collectors.joining;

import dev.citegate.document.Passage;
import dev.citegate.evidence.cited.CitedSource;
import dev.citegate.evidence.link.DeepLink;
import dev.citegate.judge.Excerpt;
import dev.citegate.judge.evidence.Sentences;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** An excerpt as a buyer sees it, with where it stands on its page. */
public record Quotation(
    String excerpt, @Nullable String context, Excerpt.Relevance relevance, @Nullable String link) {
  private static final int MAX_CONTEXT_LENGTH = 400;

  public static Quotation of(Excerpt excerpt, CitedSource.Read source) {
    String url = source.url();
    return new Quotation(
        excerpt.text(),
        context(excerpt.passage()),
        excerpt.relevance(),
        url == null
            ? null
            : DeepLink.to(
                url, source.document(), excerpt.passage(), excerpt.start(), excerpt.end()));
  }

  private static @Nullable String context(Passage passage) {
    var parts = new ArrayList<>(passage.headings());
    if (passage.cells().stream().anyMatch(cell -> !cell.header().isEmpty())) {
      parts.add(passage.cells().stream().map(Passage.Cell::header).collect(joining(" | ")));
    }
    String context = String.join(" > ", parts);
    if (context.length() > MAX_CONTEXT_LENGTH) {
      return context.substring(0, Sentences.wordEnd(context, 0, MAX_CONTEXT_LENGTH));
    }
    return context.isEmpty() ? null : context;
  }
}
