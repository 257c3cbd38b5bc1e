package dev.citegate.draft;

import dev.citegate.draft.cite.Cited;
import dev.citegate.draft.cite.ListedSource;
import dev.citegate.draft.format.DraftText;
import dev.citegate.draft.markdown.Block;
import dev.citegate.draft.markdown.LocalLinks;
import dev.citegate.draft.markdown.Tidy;
import dev.citegate.draft.markdown.Traced;
import dev.citegate.text.Span;
import dev.citegate.text.Wording;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An answer or a document, read into its sentences and the sources that they cite.
 *
 * @param text what the sentences' offsets point into: the draft as it was written, or for DOCX and
 *     PDF the Markdown that it was read as
 * @param markdown the text as plain CommonMark, traced back to it
 * @param limitations what a reply should say of links and marks that are in no sentence or source
 * @param citesSomething false if it has no marks or sources, or only points to further reading
 */
public record Draft(
    String text,
    Traced markdown,
    List<DraftSentence> sentences,
    List<ListedSource> sources,
    List<String> limitations,
    boolean citesSomething) {
  /** How far back a pronoun's subject is looked for. */
  private static final int SENTENCES_RECALLED = 6;

  /** Each costs a search of every source. */
  private static final int MAX_QUOTES = 5;

  /** From Markdown, plain text or HTML. {@code given} are the sources that came beside it. */
  public static Draft of(String answer, List<ListedSource> given) {
    return of(answer, given, List.of());
  }

  /** Each of {@code spans} must lie within the answer. */
  public static Draft of(String answer, List<ListedSource> given, List<CitedSpan> spans) {
    return of(DraftText.of(answer), given, spans, new LocalLinks(link -> null));
  }

  /**
   * From a file in Markdown, plain text, HTML, DOCX or PDF.
   *
   * @throws dev.citegate.error.Failure if it is none of these, or cannot be read
   */
  public static Draft read(byte[] file, String name, Deadline deadline) {
    return read(file, name, link -> null, deadline);
  }

  /** {@code files} gives a source's address for each link that cites a file, and else null. */
  public static Draft read(
      byte[] file, String name, Function<String, @Nullable String> files, Deadline deadline) {
    return of(DraftText.read(file, name, deadline), List.of(), List.of(), new LocalLinks(files));
  }

  public List<DraftSentence> cited() {
    return sentences.stream().filter(DraftSentence::isCited).toList();
  }

  private static Draft of(
      DraftText draft, List<ListedSource> given, List<CitedSpan> spans, LocalLinks links) {
    Traced markdown = Tidy.of(draft.markdown().text()).through(draft.markdown());
    Traced tidy = links.withStandIns(markdown);
    var reader = new DraftReader(tidy.text(), given);
    int idleSpans = 0;
    if (spans.isEmpty()) {
      reader.coverSections();
    } else {
      idleSpans = Spans.cite(spans, draft.written(), tidy, reader.stretches());
    }
    List<DraftSentence> sentences = sentences(draft.written(), tidy, reader.stretches());
    List<ListedSource> sources =
        reader.bibliography.sources().stream()
            .map(each -> new ListedSource(each.id(), links.restored(each.reference())))
            .toList();
    return new Draft(
        draft.written(),
        markdown,
        sentences,
        sources,
        Leftovers.of(draft.written(), sentences, sources, reader.lacking, idleSpans),
        sentences.stream().anyMatch(DraftSentence::isCited)
            || !reader.lacking.isEmpty()
            || pointedTo(reader, sentences, sources).cardinality() < sources.size());
  }

  /** The sources that stand behind nothing that was said, and were not meant to. */
  private static BitSet pointedTo(
      DraftReader reader, List<DraftSentence> sentences, List<ListedSource> sources) {
    var pointedTo = new BitSet();
    pointedTo.or(reader.pointedTo);
    sentences.forEach(sentence -> sentence.sourceIndexes().forEach(pointedTo::set));
    reader.bibliography.listings().stream()
        .filter(listing -> listing.onlyPoints())
        .forEach(listing -> listing.sources().forEach(pointedTo::set));
    // Beside claims, a list of pages may be their sources. One of files is a table of contents.
    boolean claims =
        reader.stretches().stream()
            .anyMatch(each -> each.makesAClaim && each.block.kind() != Block.Kind.HEADING);
    reader.standingAlone.stream()
        .filter(at -> !claims || String.valueOf(sources.get(at).reference().url()).startsWith("."))
        .forEach(pointedTo::set);
    return pointedTo;
  }

  private static List<DraftSentence> sentences(String written, Traced tidy, List<Stretch> all) {
    var sentences = new ArrayList<DraftSentence>();
    int counted = 0;
    int codePoints = 0;
    for (int at = 0; at < all.size(); at++) {
      Stretch stretch = all.get(at);
      if (stretch.block.kind() == Block.Kind.HEADING && !stretch.hasMarks()) {
        continue;
      }
      int from = Math.max(counted, tidy.origin(stretch.start));
      int to = Math.max(from, tidy.origin(stretch.end - 1) + 1);
      int start = codePoints + written.codePointCount(counted, from);
      codePoints = start + written.codePointCount(from, to);
      counted = to;
      var span = new Span(written.substring(from, to), start, codePoints);
      int[] origins =
          Arrays.stream(stretch.origins)
              .map(origin -> Math.max(0, Math.min(tidy.origin(origin), to - 1) - from))
              .toArray();
      Cited cited = stretch.cited();
      sentences.add(
          new DraftSentence(
              new Clause(span, Wording.ofClean(span.text(), stretch.claim, origins), start, cited),
              stretch.isRow(),
              stretch.makesAClaim ? stretch.citedBy : null,
              stretch.allCitations(),
              all.subList(Math.max(0, at - SENTENCES_RECALLED), at).stream()
                  .map(earlier -> earlier.claim)
                  .toList(),
              quotes(stretch.claim)));
    }
    return sentences;
  }

  /** One word in quotation marks is a name or a term, not a quote. */
  private static List<String> quotes(String sentence) {
    return SentenceEnds.QUOTED
        .matcher(sentence)
        .results()
        .map(quote -> quote.group(1).strip())
        .filter(words -> words.contains(" "))
        .limit(MAX_QUOTES)
        .toList();
  }
}
