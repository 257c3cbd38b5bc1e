package dev.citegate.evidence.draft;

import dev.citegate.evidence.draft.Markdown.Block;
import dev.citegate.judge.claim.Span;
import java.util.ArrayList;
import java.util.List;

/** An answer, read into its sentences and the sources that they cite. */
public record Draft(List<DraftSentence> sentences, List<ListedSource> sources) {
  /** How far back a pronoun's subject is looked for. */
  private static final int SENTENCES_RECALLED = 6;

  /** {@code given} are the sources that came beside the answer. It takes linear time. */
  public static Draft of(String answer, List<ListedSource> given) {
    SourceLists lists = SourceLists.in(Markdown.tidied(answer));
    var bibliography = new Bibliography(given, lists.entries());
    Markdown markdown = Markdown.of(lists.rest());
    var stretches = new ArrayList<Stretch>();
    for (Block block : markdown.blocks()) {
      List<Mark> marks = Marks.in(markdown, block, bibliography);
      marks.forEach(bibliography::note);
      List<Stretch> own = Stretches.of(markdown, block, marks);
      if (own.isEmpty() && block.kind() == Block.Kind.PARAGRAPH && !stretches.isEmpty()) {
        // A line such as "Source: …" cites for what stands above it.
        stretches.getLast().marks().addAll(marks);
      }
      stretches.addAll(own);
    }
    return new Draft(sentences(answer, stretches, bibliography), bibliography.sources());
  }

  public List<DraftSentence> cited() {
    return sentences.stream().filter(DraftSentence::isCited).toList();
  }

  private static List<DraftSentence> sentences(
      String answer, List<Stretch> stretches, Bibliography bibliography) {
    var sentences = new ArrayList<DraftSentence>();
    int counted = 0;
    int codePoints = 0;
    for (int at = 0; at < stretches.size(); at++) {
      Stretch stretch = stretches.get(at);
      if (stretch.kind() == Block.Kind.HEADING && stretch.marks().isEmpty()) {
        continue;
      }
      int start = codePoints + answer.codePointCount(counted, stretch.start());
      codePoints = start + answer.codePointCount(stretch.start(), stretch.end());
      counted = stretch.end();
      sentences.add(
          new DraftSentence(
              new Span(answer.substring(stretch.start(), stretch.end()), start, codePoints),
              stretch.claim(),
              stretch.kind() == Block.Kind.ROW,
              stretches.subList(Math.max(0, at - SENTENCES_RECALLED), at).stream()
                  .map(Stretch::claim)
                  .toList(),
              stretch.marks().stream()
                  .flatMap(mark -> bibliography.indexesOf(mark).stream())
                  .distinct()
                  .toList(),
              stretch.marks().stream()
                  .flatMap(mark -> bibliography.lacking(mark).stream())
                  .distinct()
                  .toList(),
              stretch.quotes()));
    }
    return sentences;
  }
}
