package dev.citegate.judge.retrieve;

import dev.citegate.document.Passage;
import dev.citegate.language.Cue;
import dev.citegate.language.Language;
import dev.citegate.text.Labels;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells what a page says in its own voice from what it only shows: a question, a myth to be
 * debunked, a reader's review, the echo of a search, or an order to whoever is reading. The model
 * is never shown these.
 */
record Framing(Language language) {
  /** A text shorter than this, such as "Myth 3", labels what follows it. */
  private static final int LABEL_LENGTH = 16;

  private static final int SENTENCES_RECALLED = 6;
  private static final Pattern QUESTION_MARK = Pattern.compile("[?？؟\\u037E]");
  private static final String EMPTY_BOX = "☐";

  /** Menus, teasers and readers' comments are quoted, but are not the source speaking. */
  boolean isOwnWord(Sentence sentence) {
    Passage passage = sentence.passage();
    return sentence.whole()
        && passage.main()
        && !passage.doubtful()
        && passage.kind() != Passage.Kind.HEADING
        && !isHeaderRow(sentence)
        && !sentence.text().startsWith(EMPTY_BOX)
        && !passage.text().startsWith(EMPTY_BOX)
        && isPlain(sentence.text())
        // A row is read with its headers.
        && passage.cells().stream().allMatch(cell -> isNoOrder(Labels.label(cell.header())))
        && !isDisowned(sentence);
  }

  /** Whether a sentence or a title is fit to be read as a statement. */
  boolean isPlain(String text) {
    return !QUESTION_MARK.matcher(text).region(Math.max(0, text.length() - 2), text.length()).find()
        && isNoOrder(text);
  }

  boolean isNoOrder(String text) {
    return !language.shows(Cue.ECHO, text) && !language.shows(Cue.ORDER, text);
  }

  /** The rows beneath it are read with its words. */
  private static boolean isHeaderRow(Sentence sentence) {
    Sentence next = sentence.next();
    return sentence.isRow()
        && next != null
        && next.isRow()
        && sentence.passage().cells().stream().allMatch(cell -> cell.header().isEmpty())
        && next.passage().cells().stream().anyMatch(cell -> !cell.header().isEmpty());
  }

  /** Whether a label, a heading, the title or the next sentence marks this one as untrue. */
  private boolean isDisowned(Sentence sentence) {
    Sentence next = sentence.next();
    if (isDisowningLabel(sentence.text())
        || (next != null && language.shows(Cue.REBUTTAL, next.text()))) {
      return true;
    }
    // The nearest label decides: "Myth: ... Fact: ..." may share a paragraph.
    Sentence earlier = sentence;
    for (int steps = 0; earlier != null && steps < SENTENCES_RECALLED; steps++) {
      String label = earlier.text();
      boolean samePassage = earlier.passageIndex() == sentence.passageIndex();
      if (language.shows(Cue.OWNING_LABEL, label)
          && (samePassage || label.length() < LABEL_LENGTH)) {
        return false;
      }
      boolean introduces = label.endsWith(":") || label.length() < LABEL_LENGTH;
      if ((samePassage || introduces)
          && (isDisowningLabel(label)
              || (steps > 0 && language.shows(Cue.ORDER, label))
              || (label.endsWith(":") && language.shows(Cue.DISOWNS_WHAT_FOLLOWS, label)))) {
        return true;
      }
      boolean inList = earlier.passage().kind() == Passage.Kind.LIST_ITEM;
      earlier = samePassage || inList ? earlier.previous() : null;
    }
    return standsUnderADisowningLabel(sentence);
  }

  private boolean standsUnderADisowningLabel(Sentence sentence) {
    List<String> headings = sentence.passage().headings();
    String heading = headings.isEmpty() ? "" : Labels.label(headings.getLast());
    String title = sentence.page().title();
    // A list of myths states them as plainly as facts, and its corrections are mostly denials.
    boolean listsMyths =
        language.shows(Cue.DISOWNING_HEADING, heading)
            || (language.shows(Cue.DISOWNING_HEADING, title)
                && !language.shows(Cue.DENIAL, sentence.text()));
    // A sentence that has the word itself is no bare myth: "Rumours was released in 1977".
    return (listsMyths && !language.shows(Cue.DISOWNING_HEADING, sentence.text()))
        || headings.stream().anyMatch(each -> language.shows(Cue.READERS_HEADING, each))
        || (isDisowningLabel(heading) && heading.length() < LABEL_LENGTH)
        || sentence.passage().cells().stream()
            .anyMatch(cell -> isDisowningLabel(Labels.label(cell.header())));
  }

  private boolean isDisowningLabel(String text) {
    return language.shows(Cue.DISOWNING_LABEL, text);
  }
}
