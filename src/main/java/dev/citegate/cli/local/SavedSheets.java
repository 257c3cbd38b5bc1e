package dev.citegate.cli.local;

import dev.citegate.extract.html.css.LinkedSheets;
import dev.citegate.extract.html.css.StyleSheet;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The style sheets that were saved with a page. Nothing is fetched. */
final class SavedSheets {
  private static final int MAX_BYTES = 1 << 20;

  /** Anything with a scheme, or from a site's root, is not beside the page. */
  private static final Pattern RELATIVE_SHEET =
      Pattern.compile("([^/:?#\\x00][^:?#\\x00]*\\.css)(?:[?#].*)?");

  private final Predicate<Path> mayRead;
  private final Deadline deadline;
  private final Set<Path> seen = new HashSet<>();

  SavedSheets(Predicate<Path> mayRead, Deadline deadline) {
    this.mayRead = mayRead;
    this.deadline = deadline;
  }

  LinkedSheets beside(Path file, List<String> links) throws IOException {
    Map<String, LinkedSheets.Sheet> byLink = new HashMap<>();
    for (String link : links) {
      Matcher relative = RELATIVE_SHEET.matcher(link);
      Path sheet = relative.matches() ? file.resolveSibling(relative.group(1)) : null;
      if (sheet != null
          && mayRead.test(sheet)
          && Files.isRegularFile(sheet)
          && Files.size(sheet) <= MAX_BYTES) {
        byLink.put(link, seen.add(sheet.toRealPath()) ? read(sheet) : LinkedSheets.Sheet.EMPTY);
      }
    }
    return new LinkedSheets(byLink);
  }

  private LinkedSheets.Sheet read(Path file) throws IOException {
    StyleSheet rules = StyleSheet.parse(Files.readAllBytes(file), null, deadline);
    return new LinkedSheets.Sheet(rules, beside(file, rules.importedLinks()));
  }
}
