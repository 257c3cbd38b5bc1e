package dev.citegate.judge;

import dev.citegate.extract.Document;
import dev.citegate.extract.Passage;
import dev.citegate.judge.evidence.Languages;
import dev.citegate.judge.evidence.Sentence;
import dev.citegate.judge.evidence.Sentences;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A document, split into sentences. */
record Page(Document document, Sentences sentences, String language) {
  private static final int MAX_LABEL_LENGTH = 120;

  static Page of(Document document) {
    return new Page(document, Sentences.of(document.passages()), Languages.of(document));
  }

  boolean allowsVerdictOn(Claim claim) {
    return claim.obstacle() == null && language.equals(Languages.ENGLISH);
  }

  String title() {
    return label(Objects.requireNonNullElse(document.metadata().title(), ""));
  }

  /** The title and the nearest heading: what a sentence is about when it does not say. */
  String topicOf(Sentence sentence) {
    List<String> headings = sentence.passage().headings();
    String title = title();
    String heading = headings.isEmpty() ? "" : label(headings.getLast());
    return title.contains(heading) ? title : title.isEmpty() ? heading : title + ", " + heading;
  }

  /** The sentence as a model should read it. */
  String prose(Sentence sentence) {
    List<Passage.Cell> cells = sentence.passage().cells();
    return cells.size() < 2 || !sentence.whole()
        ? sentence.text()
        : TableRows.asProse(cells, topicOf(sentence));
  }

  @Nullable Sentence before(Sentence sentence) {
    return neighbour(sentence, -1);
  }

  @Nullable Sentence after(Sentence sentence) {
    return neighbour(sentence, 1);
  }

  /** Menus, teasers and readers' comments are quoted, but are not the source speaking. */
  static boolean canCarryVerdict(Sentence sentence) {
    return sentence.whole()
        && sentence.passage().main()
        && sentence.passage().kind() != Passage.Kind.HEADING;
  }

  /** A title, heading or header, cut to a length that is cheap to read with every sentence. */
  static String label(String text) {
    return text.length() <= MAX_LABEL_LENGTH
        ? text
        : text.substring(0, Sentences.wordEnd(text, 0, MAX_LABEL_LENGTH));
  }

  private @Nullable Sentence neighbour(Sentence sentence, int step) {
    int index = sentence.index() + step;
    List<Sentence> all = sentences.all();
    return index >= 0
            && index < all.size()
            && all.get(index).passage().main() == sentence.passage().main()
        ? all.get(index)
        : null;
  }
}
