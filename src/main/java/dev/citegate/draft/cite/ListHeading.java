package dev.citegate.draft.cite;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The line that opens a list of sources.
 *
 * @param level that of a heading, or {@link #NO_LEVEL} for a line such as "Sources:"
 * @param onlyPoints whether it offers further reading, and so stands behind nothing that was said
 * @param rest what follows its colon on the same line
 */
record ListHeading(int start, int end, int level, boolean onlyPoints, String rest) {
  static final int NO_LEVEL = 7;

  private static final String SOURCES =
      "(?:sources?|references?|citations?|(?:foot|end)?notes|bibliography|works|literature|links"
          + "|resources|urls|参考文献|参考资料|參考文獻|引用|来源|出典|참고 ?문헌|quellen(?:verzeichnis)?"
          + "|literatur(?:verzeichnis)?|références|bibliographie|referencias|referências|fuentes"
          + "|fontes|fonti|bibliograf[ií]a|bronnen|источники|литература)";
  private static final String READING =
      "(?:(?:further|additional|recommended|suggested) reading|see also|related \\p{L}++|read more)";
  private static final String KIND =
      "(?:key|main|primary|secondary|selected|cited|data|additional|full|complete|list of|academic"
          + "|web|online|all|my|our|research|supporting|relevant|useful|external|official|other"
          + "|annotated|information|source|reference) ";
  private static final Pattern WORDS =
      Pattern.compile(
          "(?iu) {0,3}(?<level>#{0,6})(?:<\\w{1,8}>){0,3}[^\\p{L}\\p{N}\\[|-]{0,8}"
              + "(?:(?:appendix|section|part) \\w{1,4}[.:]? |(?<=[ *])[\\dIVX]{1,4}(?:\\.\\d)?\\\\?[.):]? )?"
              + "(?:(?<reading>"
              + READING
              + ")|(?:here|below|these) are (?:the|my|some) (?:\\w++ )?"
              + SOURCES
              + "[\\w ]{0,40}|(?:"
              + KIND
              + "){0,2}"
              + SOURCES
              + "(?: (?:used|cited|consulted|referenced|reviewed|list|index)(?: in this \\w++)?)?"
              + "(?:(?:,? and| &|,| ?/) ?(?:(?:"
              + KIND
              + ")?"
              + SOURCES
              + "|"
              + READING
              + "|methodology|acknowledge?ments)){0,2}(?: \\([^()]{1,40}\\))?)"
              + "(?:</\\w++>){0,3}[*_]{0,2}(?: ?[:：][*_]{0,2}|[ #]*+$)");

  /** Null if the line opens no list. */
  static @Nullable ListHeading of(String line, int start) {
    Matcher words = WORDS.matcher(line);
    if (!words.lookingAt() || line.startsWith("* ")) {
      return null;
    }
    int level = words.group("level").length();
    return new ListHeading(
        start,
        start + line.length(),
        level == 0 ? NO_LEVEL : level,
        words.group("reading") != null,
        line.substring(words.end()).strip());
  }
}
