package dev.citegate.draft.cite;

import dev.citegate.draft.markdown.Block;
import dev.citegate.draft.markdown.Mark;
import dev.citegate.draft.markdown.Markdown;
import dev.citegate.language.english.Lexicon;
import dev.citegate.text.Sentences;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds marks that are plain numbers, as Gemini exports them: "by a local yard.1 The". In doubt a
 * number is a figure, since a claim that lost one could be supported wrongly.
 */
final class BareNumbers {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?<=[.!?\"”’)*_\\s|])(?!(?<=\\n {0,9})\\d+[.)] )[1-9]\\d{0,2}+"
              + "(?=[*_]{0,3}(?:[\\s|)]|[,;:.](?!\\d)|$))");

  /** The groups are the word before the stop, and the one before that. */
  private static final Pattern AFTER_A_STOP =
      Pattern.compile(
          "(?:(?:(\\p{L}++) )?(\\w*\\p{L})|[^\\d\\s.]|\\d[*_]++)[*_]{0,3}[.!?][\"”’)*_]{0,4}$|\\d\\.[\"”’)*_]{1,4}$");

  /** The groups are the word before a figure, and the figure. */
  private static final Pattern AFTER_A_FIGURE =
      Pattern.compile("(\\p{L}++)\\d?[^\\p{L}\\d\\p{Sc}]++(\\p{Sc}?\\d[\\d,.–-]{0,12})\\.$");

  private static final Pattern INITIALS = Pattern.compile("\\b\\p{L}\\.\\p{L}\\.$");

  /** Not the end of "…/v1.2", nor one that the sentence goes on from. */
  private static final Pattern ENDS_AN_ADDRESS =
      Pattern.compile(
          "(?<=\\D|\\d{4})\\.([1-9]\\d{0,2})(?=\\s*+(?:\\||$)|\\s++[*_\"“]{0,3}\\p{Lu})");

  private static final Pattern YEAR_OR_PRICE =
      Pattern.compile("(?:.*[ –-])?(?:19|20)\\d\\d|\\p{Sc}[\\d,]++\\.\\d\\d");

  /** The groups are a word, and the emphasis or bracket that closes after it. */
  private static final Pattern AFTER_A_WORD =
      Pattern.compile("(?:(\\p{L}++)|\\d\\p{L}*+|[%+])([*_\"”’)\\\\]{0,4}) $");

  private static final Pattern AFTER_A_LEAD =
      Pattern.compile("(?i)sources?\\W{0,3}:\\W{0,3}(?:\\d++, ?)*+$");
  private static final Pattern NEXT =
      Pattern.compile(
          "[*_]{0,3}(?:(?<end>\\s*+(?:\\||$))|[,;:.)](?! ?\\d)"
              + "|\\s++[*_\"“]{0,3}(?<word>\\p{L}++)(?<count> \\d)?)");

  private static final Set<String> ABBREVIATIONS =
      Lexicon.words("p pp v ver no nos fig sec ch art eq vol");

  /** A number after one of these is a part of a name, a date or an amount. */
  private static final Set<String> TAKE_A_NUMBER =
      Lexicon.words(
          """
          figure table section chapter appendix annex article
          version level layer phase step stage tier type grade class part page line item rule option
          number day week age aged size gate room approximately roughly nearly only just exactly
          least most up plus minus times equals january february march april may june july august
          september october november december carries carried seats holds held costs cost weighs
          reached reaches scored scores employs numbered totals totalled totaled hit needs requires
          takes took uses lists counted killed injured sold won lost averaged averages exceeds""");

  /** Before one of these, a number may be the start of a range, a share or a rate. */
  private static final Set<String> COUNTING = Lexicon.words("to of in per out or through by");

  /** What a source is said to do. Any other word after a number may be what it counts. */
  private static final Set<String> REPORTING =
      Lexicon.words(
          "provides suggests indicates describes demonstrates highlights explains confirms allows enables");

  private static final int LOOKED_BACK = 40;

  /** How near, in characters, the same number as a sure mark makes a doubtful one likely. */
  private static final int NEARBY = 2000;

  private final String text;
  private final Bibliography bibliography;
  private final Map<String, NavigableSet<Integer>> sure = new HashMap<>();

  BareNumbers(Markdown markdown, Bibliography bibliography) {
    this.text = markdown.searched();
    this.bibliography = bibliography;
    for (Block block : bibliography.listsAny() ? markdown.blocks() : List.<Block>of()) {
      for (Candidate number : candidates(block)) {
        if (number.isListed() && (number.followsAStop() || number.followsAFigure())) {
          sure.computeIfAbsent(number.label, unused -> new TreeSet<>()).add(number.start);
        }
      }
    }
  }

  /** How many end a sentence, where no figure can stand. */
  int sureCount() {
    return sure.values().stream().mapToInt(Set::size).sum();
  }

  List<Mark> in(Block block) {
    return candidates(block).stream()
        .filter(
            each ->
                each.followsAStop()
                    || (each.isListed() && (each.followsAFigure() || each.standsApart())))
        .map(
            each ->
                Mark.labelled(each.start, each.start + each.label.length(), List.of(each.label)))
        .toList();
  }

  /** The mark itself or, where an address ran on into its sentence's stop and number, those two. */
  Stream<Mark> apart(Mark mark, Block block) {
    String url = mark.url();
    int stop = url == null || mark.hasWords() ? -1 : url.lastIndexOf('.');
    if (url == null || stop < 0) {
      return Stream.of(mark);
    }
    int end = Math.max(mark.start(), mark.end() - (url.length() - stop));
    Matcher number = ENDS_AN_ADDRESS.matcher(text).useTransparentBounds(true);
    return number.region(end, block.end()).lookingAt() && bibliography.lists(number.group(1))
        ? Stream.of(
            Mark.bare(mark.start(), end, url.substring(0, stop)),
            Mark.labelled(end + 1, mark.end(), List.of(number.group(1))))
        : Stream.of(mark);
  }

  private List<Candidate> candidates(Block block) {
    return NUMBER
        .matcher(text)
        .region(block.start(), block.end())
        .useTransparentBounds(true)
        .results()
        .map(number -> new Candidate(block, number))
        .toList();
  }

  private static boolean takesANumber(@Nullable String word) {
    return word != null
        && (TAKE_A_NUMBER.contains(word.toLowerCase(Locale.ROOT)) || isAbbreviation(word));
  }

  private static boolean isAbbreviation(String word) {
    return ABBREVIATIONS.contains(word.toLowerCase(Locale.ROOT));
  }

  /** A number, and what stands on either side of it. */
  private final class Candidate {
    final String label;
    final int start;
    private final Block block;
    private final String before;
    private final Matcher next;
    private final boolean endsAPhrase;

    Candidate(Block block, MatchResult number) {
      this.block = block;
      this.label = number.group();
      this.start = number.start();
      this.before =
          text.substring(Math.max(block.start(), start - LOOKED_BACK), start)
              .replace(Markdown.DROPPED, ')')
              .replace('\n', ' ');
      this.next = NEXT.matcher(text).region(number.end(), block.end());
      this.endsAPhrase = next.lookingAt();
    }

    boolean isListed() {
      return bibliography.lists(label);
    }

    /** Not the number of "Fig.2" or "Appendix A.1". */
    boolean followsAStop() {
      Matcher stop = AFTER_A_STOP.matcher(before);
      if (!stop.find()) {
        return false;
      }
      String word = stop.group(2);
      if (word == null
          || word.length() > 3
          || (INITIALS.matcher(before).find() && opensASentence())) {
        return true;
      }
      return word.length() > 1
          ? !isAbbreviation(word) || opensASentence()
          : stop.group(1) != null
              && !takesANumber(stop.group(1))
              && !takesANumber(word)
              && isLastOrBeforeACapital();
    }

    /**
     * "In 1998.1 The" has a mark, since no other stop ends its sentence. "Gemini 2.5 Pro" has none.
     */
    boolean followsAFigure() {
      Matcher figure = AFTER_A_FIGURE.matcher(before);
      if (block.kind() == Block.Kind.HEADING || !figure.find()) {
        return false;
      } else if (YEAR_OR_PRICE.matcher(figure.group(2)).matches()) {
        return !figure.group(1).equalsIgnoreCase("version") && isLastOrBeforeACapital();
      }
      return opensASentence() && (!takesANumber(figure.group(1)) || figure.group(2).contains("."));
    }

    /** As in "a local yard 1, while", "| **Tern** 1 |" and "Source: 1". */
    boolean standsApart() {
      if (block.kind() == Block.Kind.PARAGRAPH
          && (block.end() - block.start() == label.length()
              || AFTER_A_LEAD.matcher(before).find())) {
        return true;
      }
      Matcher last = AFTER_A_WORD.matcher(before);
      if (!endsAPhrase || mayCount() || !last.find()) {
        return false;
      }
      String word = last.group(1);
      if (word == null || !last.group(2).isEmpty()) {
        return true;
      }
      String lower = word.toLowerCase(Locale.ROOT);
      // A name may have a number of its own, as "Windows 11" has.
      return !takesANumber(word)
          && !Lexicon.isGrammar(lower)
          && (word.equals(lower) || isCitedNearby());
    }

    private boolean mayCount() {
      String word = next.group("word");
      return word != null
          && (next.group("count") != null
              || COUNTING.contains(word)
              || !(Lexicon.isGrammar(word) || REPORTING.contains(word)));
    }

    private boolean isCitedNearby() {
      NavigableSet<Integer> same = sure.get(label);
      return same != null && !same.subSet(start - NEARBY, start + NEARBY).isEmpty();
    }

    private boolean opensASentence() {
      return endsAPhrase
          && next.group("word") != null
          && Sentences.opensWithGrammar(text, next.start("word"));
    }

    private boolean isLastOrBeforeACapital() {
      return endsAPhrase
          && (next.group("end") != null
              || (next.group("word") != null
                  && Character.isUpperCase(text.charAt(next.start("word")))));
    }
  }
}
