package dev.citegate.judge.retrieve;

import dev.citegate.document.Passage;
import dev.citegate.text.Labels;
import dev.citegate.text.TableRows;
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
    return page.isEnglish() && Framing.isOwnWord(this);
  }

  /** The sentence as a model should read it. */
  public String prose() {
    return isRow() ? String.join(" ", TableRows.asProse(passage.cells())) : Labels.closed(text());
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
