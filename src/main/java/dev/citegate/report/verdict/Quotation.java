package dev.citegate.report.verdict;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.citegate.document.Passage;
import dev.citegate.judge.quote.Excerpt;
import dev.citegate.report.cited.CitedSource;
import dev.citegate.report.link.DeepLink;
import dev.citegate.text.Sentences;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An excerpt as a buyer sees it, with where it stands on its page. */
public record Quotation(
    String excerpt, @Nullable Context context, Excerpt.Relevance relevance, @Nullable String link) {
  private static final int MAX_CONTEXT_LENGTH = 400;

  /**
   * The headings above an excerpt, and then a row's column headers: "Pumps > Model | Weight".
   *
   * @param brief with only the nearest heading, and not even that if the page's title says it
   */
  public record Context(@JsonValue String full, @Nullable String brief) {}

  public static Quotation of(Excerpt excerpt, CitedSource.Read source) {
    String url = source.url();
    return new Quotation(
        excerpt.text(),
        context(excerpt.passage(), source.document().metadata().title()),
        excerpt.relevance(),
        url == null
            ? null
            : DeepLink.to(
                url, source.document(), excerpt.passage(), excerpt.start(), excerpt.end()));
  }

  private static @Nullable Context context(Passage passage, @Nullable String title) {
    List<String> headings = passage.headings();
    String full = joined(headings, passage.cells());
    List<String> nearest =
        headings.isEmpty() || opens(title, headings.getLast())
            ? List.of()
            : List.of(headings.getLast());
    return full == null ? null : new Context(full, joined(nearest, passage.cells()));
  }

  /** "K40" opens "K40 | Acme", but not "K400". */
  private static boolean opens(@Nullable String title, String heading) {
    return title != null
        && title.startsWith(heading)
        && (title.length() == heading.length()
            || !Character.isLetterOrDigit(title.codePointAt(heading.length())));
  }

  private static @Nullable String joined(List<String> headings, List<Passage.Cell> cells) {
    Stream<String> columns =
        cells.stream().anyMatch(cell -> !cell.header().isEmpty())
            ? Stream.of(cells.stream().map(Passage.Cell::header).collect(joining(" | ")))
            : Stream.empty();
    String context = Stream.concat(headings.stream(), columns).collect(joining(" > "));
    if (context.length() > MAX_CONTEXT_LENGTH) {
      return context.substring(0, Sentences.wordEnd(context, 0, MAX_CONTEXT_LENGTH));
    }
    return context.isEmpty() ? null : context;
  }
}
