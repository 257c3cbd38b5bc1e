package dev.citegate.extract.meta;

import dev.citegate.extract.html.Block;
import dev.citegate.extract.text.TextRun;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A page's title, without the name of its site.
 *
 * @param block the index of the block that shows it, or -1
 */
record Headline(@Nullable String text, int block) {
  private static final Pattern SEPARATOR = Pattern.compile(" (?:[-–—|·•»«›/~]|::) | ?[|｜] ?");
  private static final int LONGEST = 300;

  /** The headline is the heading that best repeats one of the titles that the page declares. */
  static Headline find(List<String> titles, @Nullable String site, List<Block> blocks) {
    String siteKey = site == null ? "" : key(site);
    List<String> keys = titles.stream().map(Headline::key).filter(k -> !k.isEmpty()).toList();
    int best = -1;
    double bestScore = 0;
    int firstTop = -1;
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      if (block.text().length() > LONGEST) {
        continue;
      }
      String key = key(block.text());
      if (key.isEmpty() || key.equals(siteKey)) {
        continue;
      }
      if (firstTop < 0 && block.level() == 1 && block.linkShare() < 0.5) {
        firstTop = i;
      }
      double likeness = likeness(key, keys);
      double score = likeness + (block.level() == 1 ? 0.7 : block.level() > 0 ? 0.3 : 0);
      score -= block.linkShare() * 0.25 + (likeness > 0.3 && block.isPeripheral() ? 0.6 : 0);
      double enough = block.level() > 0 ? 0.3 : block.linkShare() > 0.5 ? 0.7 : 0.5;
      if (likeness > enough && score > bestScore) {
        best = i;
        bestScore = score;
      }
    }
    if (best >= 0 && (blocks.get(best).level() > 0 || firstTop < 0)) {
      return new Headline(blocks.get(best).text(), best);
    }
    if (titles.isEmpty()) {
      return new Headline(firstTop < 0 ? null : blocks.get(firstTop).text(), firstTop);
    }
    String title = TextRun.clip(withoutSite(titles.getFirst(), siteKey), LONGEST);
    return new Headline(title, best >= 0 ? best : firstTop);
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
    List<int[]> separators = new ArrayList<>();
    for (Matcher separator = SEPARATOR.matcher(title); separator.find(); ) {
      separators.add(new int[] {separator.start(), separator.end()});
    }
    if (separators.isEmpty() || siteKey.isEmpty()) {
      return title;
    }
    int[] last = separators.getLast();
    if (last[0] > 0 && namesSite(title.substring(last[1]), siteKey)) {
      return title.substring(0, last[0]);
    }
    int[] first = separators.getFirst();
    return first[1] < title.length() && namesSite(title.substring(0, first[0]), siteKey)
        ? title.substring(first[1])
        : title;
  }

  private static boolean namesSite(String part, String siteKey) {
    return likeness(key(part), List.of(siteKey)) > 0.4;
  }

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
