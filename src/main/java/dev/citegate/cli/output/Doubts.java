package dev.citegate.cli.output;

import dev.citegate.judge.Finding.Reason;
import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.verdict.Status;
import dev.citegate.report.verdict.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which words of a sentence to mark. */
final class Doubts {
  private static final String BETWEEN_WORDS = "[^\\p{L}\\p{M}\\p{N}]++";
  private static final Pattern BOLD_SIGN = Pattern.compile("(?<!\\w)\\*\\*|\\*\\*(?!\\w)");

  record Piece(String text, boolean isDoubted) {}

  private Doubts() {}

  /** The sentence's text, in order and in full. */
  static List<Piece> cut(CheckedSentence sentence) {
    BitSet doubted = in(sentence);
    String text = sentence.text();
    var pieces = new ArrayList<Piece>();
    int at = 0;
    while (at < text.length()) {
      int next = doubted.get(at) ? doubted.nextClearBit(at) : doubted.nextSetBit(at);
      int end = next < 0 ? text.length() : next;
      pieces.add(new Piece(text.substring(at, end), doubted.get(at)));
      at = end;
    }
    return pieces;
  }

  static List<String> words(CheckedSentence sentence) {
    return cut(sentence).stream()
        .filter(Piece::isDoubted)
        .map(piece -> BOLD_SIGN.matcher(piece.text()).replaceAll(""))
        .toList();
  }

  /** By their places in its text. Where the judge names no words, the parts at fault will do. */
  static BitSet in(CheckedSentence sentence) {
    Verdict verdict = sentence.verdict();
    var doubted = new BitSet();
    // Where nothing bears on a sentence, to mark some words would vouch for the others.
    if (verdict.reason() != Reason.NOT_FOUND) {
      verdict.doubts().forEach(words -> mark(sentence, words.start(), words.end(), doubted));
    }
    if (doubted.isEmpty()
        && verdict.parts().stream().anyMatch(part -> part.status() == Status.SUPPORTED)) {
      verdict.parts().stream()
          .filter(part -> part.status() != Status.SUPPORTED)
          .forEach(part -> mark(sentence, part.start(), part.end(), doubted));
    }
    String quote = sentence.quote();
    if (quote != null && sentence.quoteCheck().misquotes()) {
      Matcher quoted = asWritten(quote).matcher(sentence.text());
      if (quoted.find()) {
        doubted.set(quoted.start(), quoted.end());
      }
    }
    return doubted;
  }

  /** In the draft, a quote may be wrapped over lines, or have emphasis in it. */
  private static Pattern asWritten(String quote) {
    return Pattern.compile(
        String.join(
            BETWEEN_WORDS,
            Pattern.compile(BETWEEN_WORDS)
                .splitAsStream(quote)
                .filter(word -> !word.isEmpty())
                .toList()));
  }

  private static void mark(CheckedSentence sentence, int start, int end, BitSet doubted) {
    String text = sentence.text();
    doubted.set(
        text.offsetByCodePoints(0, start - sentence.start()),
        text.offsetByCodePoints(0, end - sentence.start()));
  }
}
