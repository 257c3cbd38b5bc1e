package dev.citegate.extract.meta;

import dev.citegate.extract.html.TextBlock;
import dev.citegate.extract.text.TextRun;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A page's title, without the name of its site.
 *
 * @param block the index of the block that shows it, or -1
 */
record Headline(@Nullable String text, int block) {
  private static final double SITE_LIKENESS = 0.4;
  private static final Pattern SEPARATOR = Pattern.compile(" (?:[-–—|·•»«›/~]|::) | ?[|｜] ?");
  private static final int LONGEST = 300;
  private static final double HALF_LINKED = 0.5;

  // How like a title each kind of block must be.
  private static final double HEADING_LIKENESS = 0.3;
  private static final double TEXT_LIKENESS = 0.5;
  private static final double LINK_LIKENESS = 0.7;

  // What is added to that likeness, or taken from it, to choose among blocks.
  private static final double TOP_HEADING_BONUS = 0.7;
  private static final double HEADING_BONUS = 0.3;
  private static final double LINK_PENALTY = 0.25;
  private static final double PERIPHERAL_PENALTY = 0.6;

  /** The headline is the heading that best repeats one of the titles that the page declares. */
  static Headline find(List<String> titles, @Nullable String site, List<TextBlock> blocks) {
    String siteKey = site == null ? "" : key(site);
    List<String> keys = titles.stream().map(Headline::key).filter(k -> !k.isEmpty()).toList();
    int best = -1;
    double bestScore = 0;
    int firstH1 = -1;
    for (int i = 0; i < blocks.size(); i++) {
      TextBlock block = blocks.get(i);
      if (block.text().length() > LONGEST) {
        continue;
      }
      String key = key(block.text());
      if (key.isEmpty() || key.equals(siteKey)) {
        continue;
      }
      if (firstH1 < 0 && block.level() == 1 && block.linkShare() < HALF_LINKED) {
        firstH1 = i;
      }
      double likeness = likeness(key, keys);
      double score =
          likeness
              + (block.level() == 1 ? TOP_HEADING_BONUS : block.level() > 0 ? HEADING_BONUS : 0);
      score -=
          block.linkShare() * LINK_PENALTY
              + (likeness > HEADING_LIKENESS && block.isPeripheral() ? PERIPHERAL_PENALTY : 0);
      double enough =
          block.level() > 0
              ? HEADING_LIKENESS
              : block.linkShare() > HALF_LINKED ? LINK_LIKENESS : TEXT_LIKENESS;
      if (likeness > enough && score > bestScore) {
        best = i;
        bestScore = score;
      }
    }
    if (best >= 0 && (blocks.get(best).level() > 0 || firstH1 < 0)) {
      return new Headline(blocks.get(best).text(), best);
    }
    if (titles.isEmpty()) {
      return new Headline(firstH1 < 0 ? null : blocks.get(firstH1).text(), firstH1);
    }
    String title = TextRun.clip(withoutSite(titles.getFirst(), siteKey), LONGEST);
    return new Headline(title, best >= 0 ? best : firstH1);
  }

  /** The share of the longer that the shorter makes up, where one holds the other. */
  private static double likeness(String key, List<String> titles) {
    double best = 0;
    for (String title : titles) {
      if (title.contains(key) || key.contains(title)) {
        int shorter = Math.min(key.length(), title.length());
        best = Math.max(best, (double) shorter / Math.max(key.length(), title.length()));
      }
    }
    return best;
  }

  private static String withoutSite(String title, String siteKey) {
    List<MatchResult> separators = SEPARATOR.matcher(title).results().toList();
    if (separators.isEmpty() || siteKey.isEmpty()) {
      return title;
    }
    MatchResult last = separators.getLast();
    return last.start() > 0 && namesSite(title.substring(last.end()), siteKey)
        ? title.substring(0, last.start())
        : title;
  }

  private static boolean namesSite(String part, String siteKey) {
    return likeness(key(part), List.of(siteKey)) > SITE_LIKENESS;
  }

  /** Its letters and digits, in lower case, for comparing. */
  private static String key(String text) {
    StringBuilder key = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      if (Character.isLetterOrDigit(text.charAt(i))) {
        key.append(Character.toLowerCase(text.charAt(i)));
      }
    }
    return key.toString();
  }
}
