package dev.citegate.draft.cite;

import dev.citegate.draft.markdown.Block;
import dev.citegate.draft.markdown.Mark;
import dev.citegate.text.AuthorAndYear;
import dev.citegate.text.MarkSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds citations by author: "(Rask, 2021)", "Holm and Vik (2019)" and "(Rask 42)". */
final class AuthorMarks {
  private static final String YEAR = "(?:" + MarkSyntax.YEAR + "|n\\.d\\.)";
  private static final String YEARS =
      "(" + YEAR + "(?:, ?" + YEAR + "){0,5})(?:" + MarkSyntax.LOCATOR + "|[:,] ?[\\d–-]{1,9})?";
  private static final Pattern BRACKETS = Pattern.compile("\\\\?[(\\[]([^()\\[\\]]{4,300}+)[)\\]]");
  private static final Pattern WITH_YEARS =
      Pattern.compile(
          "(?:(?:see(?: also)?|e\\.g\\.|cf\\.|as cited in|Source:),? )?([^\\d;]{2,100}?),? "
              + YEARS);
  private static final Pattern ONLY_YEARS = Pattern.compile(YEARS);
  private static final Pattern WITH_A_PAGE =
      Pattern.compile("(" + MarkSyntax.AUTHORS + ")(?: \\d{1,3}(?:[–-]\\d{1,3})?)?");

  /** What stands before "(2019)". */
  private static final Pattern NAMES_BEFORE =
      Pattern.compile(
          "(?<![\\p{L}-])(?=((?:\\p{Lu}\\p{L}++ ){0,4}?"
              + MarkSyntax.AUTHORS
              + ")(?: and colleagues)?(?:['’]s)? $)");

  private static final Pattern SPACES = Pattern.compile("[\\s*_\\\\]++");
  private static final int LOOKED_BACK = 100;

  private final String text;
  private final AuthorIndex authors;

  /** Whether such a citation with no entry is a fault, and not a name that is only mentioned. */
  private final boolean expectsEntries;

  AuthorMarks(String text, AuthorIndex authors, boolean expectsEntries) {
    this.text = text;
    this.authors = authors;
    this.expectsEntries = expectsEntries;
  }

  List<Mark> in(Block block) {
    var marks = new ArrayList<Mark>();
    for (MatchResult brackets :
        BRACKETS.matcher(text).region(block.start(), block.end()).results().toList()) {
      String inside = tidy(brackets.group(1)).strip();
      String before =
          tidy(
              text.substring(
                  Math.max(block.start(), brackets.start() - LOOKED_BACK), brackets.start()));
      Matcher years = ONLY_YEARS.matcher(inside);
      List<String> labels =
          years.matches() ? afterNames(before, years.group(1)) : within(before, inside);
      if (!labels.isEmpty()) {
        marks.add(Mark.labelled(brackets.start(), brackets.end(), labels));
      }
    }
    return marks;
  }

  /** The longest run of names that an entry has. */
  private List<String> afterNames(String before, String years) {
    return NAMES_BEFORE
        .matcher(before)
        .results()
        .map(names -> labels(names.group(1).replaceFirst("['’]s$", ""), years))
        .filter(labels -> labels.stream().anyMatch(this::isListed))
        .findFirst()
        .orElse(List.of());
  }

  private List<String> within(String before, String inside) {
    var labels = new ArrayList<String>();
    for (String one : inside.split("; ?", -1)) {
      Matcher dated = WITH_YEARS.matcher(one);
      Matcher paged = WITH_A_PAGE.matcher(one);
      if (dated.matches()) {
        labels.addAll(labels(dated.group(1), dated.group(2)));
      } else if (paged.matches() && isListed(paged.group(1))) {
        labels.add(paged.group(1));
      } else {
        return List.of();
      }
    }
    String whole = before + "(" + inside + ")";
    boolean looksCited =
        expectsEntries
            && AuthorAndYear.IN_BRACKETS
                .matcher(whole)
                .region(before.length(), whole.length())
                .matches()
            && AuthorAndYear.cites(whole, before.length(), whole.length());
    return looksCited || labels.stream().anyMatch(this::isListed) ? labels : List.of();
  }

  private static List<String> labels(String names, String years) {
    return Pattern.compile(", ?").splitAsStream(years).map(year -> names + ", " + year).toList();
  }

  private boolean isListed(String label) {
    return !authors.find(label).isEmpty();
  }

  private static String tidy(String words) {
    return SPACES.matcher(words).replaceAll(" ");
  }
}
