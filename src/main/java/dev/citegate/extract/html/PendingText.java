package dev.citegate.extract.html;

import dev.citegate.document.TextRange;
import dev.citegate.extract.text.TextRun;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The text of the block that is being read. Shifted text waits here until what follows it is known.
 */
final class PendingText {
  /** Unlike an ending such as "th", it is not to touch a formula. */
  private static final Pattern OWN_WORD = Pattern.compile("\\d|[a-zA-Z]{3}");

  private final TextRun run = new TextRun();
  private final List<TextRange> transcribed = new ArrayList<>();
  private final ShiftSpeller speller;
  private final StringBuilder waiting = new StringBuilder();
  private @Nullable ShiftMarkup shifted;
  private int formulaEnd = -1;

  PendingText(ShiftSpeller speller) {
    this.speller = speller;
  }

  /** Returns about how many characters the text grew by. */
  int append(String text) {
    settle(text);
    if (formulaEnd == run.length() && OWN_WORD.matcher(text).lookingAt()) {
      run.append(" ");
    }
    return run.append(text);
  }

  int appendLines(String text) {
    int added = 0;
    int start = 0;
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      added += append(text.substring(start, end));
      lineBreak();
      start = end + 1;
    }
    return added + append(text.substring(start));
  }

  int appendShifted(String text, ShiftMarkup how) {
    if (shifted != null && shifted.shift() != how.shift()) {
      settle("");
    } else if (shifted != null
        && isAnotherMark(shifted, how)
        && Character.isLetterOrDigit(last())) {
      waiting.append(',');
    }
    // The brackets or commas around a link belong with it.
    shifted = shifted == null || how.hint() != ShiftSpeller.Hint.NONE ? how : shifted;
    waiting.append(text);
    return TextRun.normalise(text).length();
  }

  /** For text that the page draws in another form. It must not run into a word or number. */
  int appendFormula(String formula) {
    settle("");
    if (Character.isDigit(run.last())) {
      run.append(" ");
    }
    int added = transcribe(formula);
    formulaEnd = run.length();
    return added;
  }

  void seam() {
    settle("");
    run.seam();
  }

  void picture() {
    seam();
    run.picture();
  }

  void lineBreak() {
    settle("");
    run.lineBreak();
  }

  boolean isEmpty() {
    return run.isEmpty() && waiting.isEmpty();
  }

  int length() {
    return run.length() + waiting.length();
  }

  /** The character that the next would touch: a space where there is none. */
  char last() {
    return waiting.isEmpty() ? run.last() : waiting.charAt(waiting.length() - 1);
  }

  boolean endsShifted() {
    return shifted != null;
  }

  /** Null if there is no text. The next block starts empty. */
  TextBlock.@Nullable Content take() {
    settle("");
    if (run.isEmpty()) {
      return null;
    }
    TextBlock.Content text =
        new TextBlock.Content(run.text(), run.seams(), List.copyOf(transcribed));
    run.clear();
    formulaEnd = -1;
    transcribed.clear();
    return text;
  }

  private static boolean isAnotherMark(ShiftMarkup one, ShiftMarkup next) {
    return one.link() != null && next.link() != null && !one.link().equals(next.link());
  }

  private void settle(String following) {
    ShiftMarkup how = shifted;
    if (how == null) {
      return;
    }
    String raw = waiting.toString();
    String text = TextRun.normalise(raw);
    shifted = null;
    waiting.setLength(0);
    String written =
        text.isEmpty()
            ? text
            : speller.write(
                text,
                how.shift(),
                how.hint(),
                run.tail(ShiftSpeller.REACH),
                TextRun.clip(following, ShiftSpeller.REACH));
    if (written.equals(text)) {
      run.append(raw);
      return;
    }
    // A browser's search takes raised characters for plain ones.
    if (Normalizer.normalize(written, Normalizer.Form.NFKC).equals(text)) {
      run.append(written);
    } else {
      transcribe(written);
    }
    char end = raw.charAt(raw.length() - 1);
    run.append(Character.isWhitespace(end) || Character.isSpaceChar(end) ? " " : "");
  }

  private int transcribe(String text) {
    int added = run.append(text);
    if (added > 0) {
      transcribed.add(new TextRange(run.length() - Math.min(added, text.length()), run.length()));
    }
    return added;
  }
}
