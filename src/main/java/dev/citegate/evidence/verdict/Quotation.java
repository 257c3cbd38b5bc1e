package dev.citegate.evidence;

import static java.util.stream.Collectors.joining;

import dev.citegate.extract.DeepLink;
import dev.citegate.extract.Passage;
import dev.citegate.judge.Excerpt;
import dev.citegate.judge.Finding;
import dev.citegate.judge.evidence.Sentences;
import dev.citegate.source.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An excerpt as a buyer sees it, with where it stands on its page. */
public record Quotation(
    String excerpt, @Nullable String context, Excerpt.Relevance relevance, String link) {
  private static final int MAX_CONTEXT_LENGTH = 400;

  static List<Quotation> all(Finding finding, Source.Page page) {
    return finding.excerpts().stream().map(excerpt -> of(excerpt, page)).toList();
  }

  static Quotation of(Excerpt excerpt, Source.Page page) {
    return new Quotation(
        excerpt.text(),
        context(excerpt.passage()),
        excerpt.relevance(),
        DeepLink.to(
            page.answer().finalUrl(),
            page.document(),
            excerpt.passage(),
            excerpt.start(),
            excerpt.end()));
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
