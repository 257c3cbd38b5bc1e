package dev.citegate.draft;

import dev.citegate.draft.Markdown.Block;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** An answer, read into its sentences and the sources that they cite. */
public record Draft(List<DraftSentence> sentences, List<ListedSource> sources) {
  /** How far back a pronoun's subject is looked for. */
  private static final int SENTENCES_RECALLED = 6;

  private static final int MOST_MARKS_OF_A_HEADER = 10;
  private static final Pattern SOURCE_LINE =
      Pattern.compile("(?i)[^\\p{L}\\p{N}]{0,5}sources?[^\\p{L}\\p{N}\\s]{0,3}?:");

  /** {@code given} are the sources that came beside the answer. It takes linear time. */
  public static Draft of(String answer, List<ListedSource> given) {
    SourceLists lists = SourceLists.in(Markdown.tidied(answer));
    var bibliography = new Bibliography(given, lists.entries());
    Markdown markdown = Markdown.of(lists.rest());
    var stretches = new ArrayList<Stretch>();
    List<Mark> inHeader = List.of();
    for (Block block : markdown.blocks()) {
      List<Mark> marks = Marks.in(markdown, block, bibliography);
      marks.forEach(bibliography::note);
      if (block.kind() == Block.Kind.HEADER_ROW) {
        inHeader = marks.stream().limit(MOST_MARKS_OF_A_HEADER).toList();
        continue;
      }
      List<Stretch> own = Stretches.of(markdown, block, marks);
      boolean namesASource =
          SOURCE_LINE.matcher(markdown.searched()).region(block.start(), block.end()).lookingAt();
      if (own.isEmpty() && (block.kind() == Block.Kind.PARAGRAPH || namesASource)) {
        citeForTheLast(stretches, marks);
      }
      for (Stretch stretch : own) {
        stretch.marks().addAll(block.kind() == Block.Kind.ROW ? inHeader : List.of());
        boolean isSourceLine =
            !stretch.marks().isEmpty() && SOURCE_LINE.matcher(stretch.claim()).lookingAt();
        if (isSourceLine && !stretches.isEmpty()) {
          citeForTheLast(stretches, stretch.marks());
        } else {
          stretches.add(stretch);
        }
      }
    }
    return new Draft(sentences(answer, stretches, bibliography), bibliography.sources());
  }

  public List<DraftSentence> cited() {
    return sentences.stream().filter(DraftSentence::isCited).toList();
  }

  /** A line such as "Source: …" cites for what stands above it. */
  private static void citeForTheLast(List<Stretch> stretches, List<Mark> marks) {
    if (!stretches.isEmpty()) {
      stretches.getLast().marks().addAll(marks);
    }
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
