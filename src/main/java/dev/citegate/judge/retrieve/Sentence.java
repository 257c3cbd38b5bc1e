package dev.citegate.judge.retrieve;

import dev.citegate.document.Passage;
import dev.citegate.language.Term;
import dev.citegate.language.detect.Languages;
import dev.citegate.text.Labels;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A span of one passage: the unit that is ranked and judged.
 *
 * @param index its place among the page's sentences
 * @param whole false for a piece of a sentence that was too long to keep in one
 */
public record Sentence(
    Page page, int index, Passage passage, int passageIndex, int start, int end, boolean whole) {
  private static final int LONGEST_LIST = 30;

  public String text() {
    return passage.text().substring(start, end);
  }

  public int length() {
    return end - start;
  }

  public boolean isRow() {
    return whole && passage.cells().size() > 1;
  }

  /** Whether it can carry a verdict. */
  public boolean isOwnWord() {
    return new Framing(page.language()).isOwnWord(this);
  }

  /** The sentence as a model should read it. */
  public String prose() {
    return isRow() ? RowWording.of(passage.cells(), page.notationOf(this)) : Labels.closed(text());
  }

  public List<Term> terms() {
    // A row's figures have been put into English notation.
    return (isRow() ? Languages.ENGLISH : page.language()).terms(prose());
  }

  /** The sentence that a list hangs on, such as "You must not:". */
  public @Nullable Sentence leadIn() {
    Sentence earlier = passage.kind() == Passage.Kind.LIST_ITEM ? previous() : null;
    for (int steps = 0; earlier != null && steps < LONGEST_LIST; steps++) {
      if (earlier.passage.kind() != Passage.Kind.LIST_ITEM) {
        return earlier.text().endsWith(":") && earlier.isOwnWord() ? earlier : null;
      }
      earlier = earlier.previous();
    }
    return null;
  }

  public @Nullable Sentence previous() {
    return neighbour(index - 1);
  }

  public @Nullable Sentence next() {
    return neighbour(index + 1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sentence that && page.equals(that.page) && index == that.index;
  }

  /** Without the passage, whose text may be long. */
  @Override
  public int hashCode() {
    return index;
  }

  private @Nullable Sentence neighbour(int at) {
    List<Sentence> all = page.sentences();
    return at >= 0 && at < all.size() && all.get(at).passage.main() == passage.main()
        ? all.get(at)
        : null;
  }
}
