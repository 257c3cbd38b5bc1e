package dev.citegate.extract.pdf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Groups lines into paragraphs and headings by their spacing and type, as a reader's eye does. */
final class Paragraphs {
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern BULLET = Pattern.compile("[•◦▪‣●■*] ?|[-–] ");
  private static final Pattern NUMBERED = Pattern.compile("\\(?\\d{1,2}[.)] ");
  private static final Pattern HYPHENATED = Pattern.compile("(?<!\\p{L})\\p{L}++-\\p{L}++");
  private static final int LONGEST_HEADING = 160;
  private static final int MARGIN_LINES = 2;

  private final List<Line> lines;
  private final float bodySize;

  /** The usual distance from one baseline to the next, as a multiple of the type size. */
  private final float leading;

  private final Set<String> hyphenated = new HashSet<>();
  private final Map<String, Integer> marginTexts = new HashMap<>();

  private Paragraphs(List<Line> lines) {
    this.lines = lines;
    Map<Float, Integer> sizes = new HashMap<>(Map.of(10f, 0));
    Map<Float, Integer> leadings = new HashMap<>(Map.of(1.2f, 0));
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      sizes.merge(Math.round(line.size() * 2) / 2f, line.text().length(), Integer::sum);
      float step = i == 0 ? 0 : (line.baseline() - lines.get(i - 1).baseline()) / line.size();
      if (step > 0.9 && step < 2.6 && Character.isLowerCase(line.text().charAt(0))) {
        leadings.merge(Math.round(step * 10) / 10f, 1, Integer::sum);
      }
      if (line.text().contains("-")) {
        HYPHENATED.matcher(line.text()).results().forEach(word -> hyphenated.add(word.group()));
      }
      if (isInMargin(i)) {
        marginTexts.merge(marginKey(line), 1, Integer::sum);
      }
    }
    bodySize = Collections.max(sizes.entrySet(), Map.Entry.comparingByValue()).getKey();
    leading = Collections.max(leadings.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  static List<Paragraph> of(List<Line> lines) {
    return new Paragraphs(lines).group();
  }

  private List<Paragraph> group() {
    List<Paragraph> paragraphs = new ArrayList<>();
    for (int start = 0, end; start < lines.size(); start = end) {
      Line first = lines.get(start);
      StringBuilder text = new StringBuilder(first.text());
      boolean running = isRunning(start);
      for (end = start + 1; end < lines.size() && !running && !isRunning(end); end++) {
        if (!continues(lines.get(end - 1), lines.get(end))) {
          break;
        }
        join(text, lines.get(end).text());
      }
      int level = running ? 0 : level(first, text.toString());
      paragraphs.add(new Paragraph(first.page(), text.toString(), level, running));
    }
    return paragraphs;
  }

  private boolean continues(Line above, Line line) {
    if (above.page() != line.page()
        || Math.abs(above.size() - line.size()) > 0.12 * above.size()
        || BULLET.matcher(line.text()).lookingAt()) {
      return false;
    }
    boolean unfinished = !endsSentence(above.text());
    boolean midSentence = unfinished && Character.isLowerCase(line.text().charAt(0));
    float step = (line.baseline() - above.baseline()) / line.size();
    if (line.tabular() || step < 0 || step > leading * 1.2) {
      // A sentence may run on at the top of the next column.
      return midSentence && step < 0 && !line.tabular();
    }
    if (midSentence) {
      return true;
    }
    boolean stoppedShort = line.right() - above.right() > 8 * line.size();
    boolean indented = line.left() - above.left() > 0.8 * line.size();
    return above.bold() == line.bold()
        && !above.tabular()
        && !(stoppedShort && line.size() < bodySize * 1.15)
        && (unfinished || !(indented || NUMBERED.matcher(line.text()).lookingAt()));
  }

  /** A hyphen at the end of a line is the typesetter's, unless the word has it elsewhere too. */
  private void join(StringBuilder text, String next) {
    int last = text.length() - 1;
    if (last > 0 && text.charAt(last) == '-' && text.charAt(last - 1) != ' ') {
      String end = text.substring(Math.max(0, last - 40));
      String head = end.substring(end.lastIndexOf(' ') + 1);
      if (Character.isLetter(text.charAt(last - 1))
          && Character.isLowerCase(next.charAt(0))
          && !hyphenated.contains(head + next.split("\\P{L}", 2)[0])) {
        text.setLength(last);
      }
    } else if (!isUnspaced(text.charAt(last)) || !isUnspaced(next.charAt(0))) {
      text.append(' ');
    }
    text.append(next);
  }

  private int level(Line first, String text) {
    if (text.length() > LONGEST_HEADING
        || first.tabular()
        || text.endsWith(".")
        || text.chars().noneMatch(Character::isLetter)) {
      return 0;
    }
    float ratio = first.size() / bodySize;
    if (ratio >= 1.15) {
      return ratio >= 1.8 ? 1 : ratio >= 1.45 ? 2 : ratio >= 1.25 ? 3 : 4;
    }
    return first.bold() && ratio > 0.95 ? 5 : 0;
  }

  private boolean isRunning(int index) {
    Line line = lines.get(index);
    return isInMargin(index)
        && line.size() < bodySize * 1.15
        && isSetApart(index)
        && marginTexts.getOrDefault(marginKey(line), 0) >= 3;
  }

  /** It is in a group of lines at the page's edge, with a gap between that and the body. */
  private boolean isSetApart(int index) {
    for (int i = Math.max(1, index - 1); i <= Math.min(lines.size() - 1, index + 2); i++) {
      Line above = lines.get(i - 1);
      Line line = lines.get(i);
      if (above.page() == line.page()
          && line.page() == lines.get(index).page()
          && Math.abs(line.baseline() - above.baseline()) > 2 * bodySize) {
        return true;
      }
    }
    return false;
  }

  private boolean isInMargin(int index) {
    int page = lines.get(index).page();
    return index < MARGIN_LINES
        || index >= lines.size() - MARGIN_LINES
        || lines.get(index - MARGIN_LINES).page() != page
        || lines.get(index + MARGIN_LINES).page() != page;
  }

  private static String marginKey(Line line) {
    return Math.round(line.baseline() / 4) + " " + DIGITS.matcher(line.text()).replaceAll("#");
  }

  private static boolean endsSentence(String text) {
    return ".!?:。”".indexOf(text.charAt(text.length() - 1)) >= 0;
  }

  private static boolean isUnspaced(char c) {
    return c >= 0x3000 && c <= 0x9FFF;
  }
}
