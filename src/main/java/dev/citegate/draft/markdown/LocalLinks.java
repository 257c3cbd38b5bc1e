package dev.citegate.draft.markdown;

import dev.citegate.document.Reference;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Lets links to files cite as links to the web do. While a draft is read, each has a web address
 * that stands in for it, so that every form of mark and list is understood in one way.
 */
public final class LocalLinks {
  private static final String STAND_IN = "https://file.invalid/";

  /**
   * An inline link's destination. One with spaces, or a definition's, must end as a file's does.
   */
  private static final Pattern DESTINATION =
      Pattern.compile(
          "(?m)(?:(?<=]\\()(?:<[^<>\\n]{1,500}+>|(?:[^()\\s<>]|\\([^()\\s]{0,99}+\\)){1,500}+)(?=\\)| [\"'])"
              + "|(?<=]\\()[^()<>\\n\"]{1,200}\\.[a-z]\\w{1,7}(?=\\))"
              + "|(?<=^ {0,3}\\[[^\\[\\]\\n]{1,100}]: {1,3})"
              + "(?:<[^<>\\n]{1,500}+>|[^\\s<>\\[\\]]{1,500}\\.[a-z]\\w{1,7}(?:#\\S{0,200}+)?)(?=$| [\"'(]))");

  private final Function<String, @Nullable String> files;
  private final Map<String, String> standIns = new HashMap<>();
  private final Map<String, String> addresses = new HashMap<>();

  /** {@code files} gives the address of the file that a link names, or null if it cites none. */
  public LocalLinks(Function<String, @Nullable String> files) {
    this.files = files;
  }

  public Traced withStandIns(Traced markdown) {
    return markdown.rewritten(DESTINATION, this::rewrite);
  }

  /** With its file's own address again, if it is one of these. */
  public Reference restored(Reference source) {
    String address = addresses.get(source.url());
    return address == null ? source : Reference.to(address);
  }

  private void rewrite(MatchResult found, Traced.Writer out) {
    String link = found.group().replaceAll("^<|>$|\\\\(?=\\p{Punct})", "");
    String address = BareUrls.isOnTheWeb(link) ? null : files.apply(link);
    if (address == null) {
      out.copy(found.start(), found.end());
    } else {
      String standIn = standIns.computeIfAbsent(address, unused -> STAND_IN + standIns.size());
      addresses.put(standIn, address);
      out.put(standIn, found.start(), found.end());
    }
  }
}
