package dev.citegate.cli.check;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.citegate.cli.output.HtmlReport;
import dev.citegate.cli.shell.CannotCheck;
import dev.citegate.cli.shell.Shell;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Finds the files that a command line names, by themselves or by their folder or a glob. */
final class DraftFinder {
  static final Pattern DRAFT_NAME =
      Pattern.compile("(?is).*\\.(md|markdown|mdx|qmd|rmd|txt|x?html?|docx|pdf)");

  private static final Pattern FIRST_PART_WITH_A_WILDCARD = Pattern.compile("[^/*?\\[{]*[*?\\[{]");
  private static final Pattern NAMES_AN_ENDING = Pattern.compile("(?s).*\\.[\\w,{}]+");

  private final Shell shell;
  private final GitIgnore ignored;
  private final Consumer<String> errors;

  /** By their plain paths, so that a file that is named twice is checked once. */
  private final Map<Path, Path> found = new LinkedHashMap<>();

  /** {@code errors} hears of each argument or folder that fails, and the search goes on. */
  DraftFinder(Shell shell, List<String> ignoreFiles, Consumer<String> errors) {
    this.shell = shell;
    this.ignored = GitIgnore.of(shell.folder(), ignoreFiles);
    this.errors = errors;
  }

  List<Path> find(List<String> arguments) {
    for (String argument : arguments) {
      try {
        add(argument);
      } catch (CannotCheck e) {
        errors.accept(e.getMessage());
      } catch (IOException e) {
        errors.accept(new CannotCheck("read " + argument, e).getMessage());
      }
    }
    return List.copyOf(found.values());
  }

  private void add(String argument) throws IOException {
    Path path = shell.path(argument);
    Matcher wildcard = FIRST_PART_WITH_A_WILDCARD.matcher(argument);
    if (argument.isEmpty()) {
      throw new CannotCheck("An argument is empty, and so names no file.");
    } else if (ignored.covers(path.normalize(), Files.isDirectory(path))) {
      shell.tell("Skipping " + argument + ", which ignore_files names.");
    } else if (Files.isDirectory(path)) {
      search(argument, path, Integer.MAX_VALUE, DraftFinder::isDraft);
    } else if (!Files.exists(path, NOFOLLOW_LINKS) && wildcard.find()) {
      Path folder = shell.path(argument.substring(0, wildcard.start()));
      String glob = argument.substring(wildcard.start());
      boolean anyEnding = NAMES_AN_ENDING.matcher(glob).matches();
      PathMatcher matcher = matcher(glob);
      search(
          argument,
          folder,
          glob.contains("**") ? Integer.MAX_VALUE : glob.split("/", -1).length,
          file -> matcher.matches(file) && (anyEnding || isDraft(file)));
    } else {
      found.putIfAbsent(path.normalize(), path);
    }
  }

  /** As in a shell, a part of two stars may stand for no folder at all. */
  private static PathMatcher matcher(String glob) {
    try {
      return FileSystems.getDefault().getPathMatcher("glob:" + glob.replace("**/", "{**/,}"));
    } catch (PatternSyntaxException e) {
      throw new CannotCheck(glob + " is neither a file nor a glob: " + e.getDescription() + ".");
    }
  }

  /** A search that finds nothing is most likely a mistake, which must not pass. */
  private void search(String argument, Path folder, int depth, Predicate<Path> wanted)
      throws IOException {
    Path top = folder.normalize();
    var files = new ArrayList<Path>();
    walk(GitIgnore.in(top, shell.folder()), depth, files);
    List<Path> drafts =
        files.stream()
            .filter(file -> wanted.test(top.relativize(file)) && !HtmlReport.isOne(file))
            .toList();
    if (drafts.isEmpty()) {
      throw new CannotCheck(argument + " has no file to check that is not ignored.");
    }
    drafts.forEach(file -> found.putIfAbsent(file, file));
  }

  /** It passes over hidden names, and follows no link, since one could lead anywhere. */
  private void walk(GitIgnore rules, int depth, List<Path> files) throws IOException {
    List<Path> entries;
    try (Stream<Path> listed = Files.list(rules.folder())) {
      entries = listed.sorted().toList();
    }
    for (Path entry : entries) {
      boolean isFolder = Files.isDirectory(entry, NOFOLLOW_LINKS);
      if (String.valueOf(entry.getFileName()).matches("(?s)(\\.|~\\$).*")
          || rules.ignores(entry, isFolder)
          || ignored.covers(entry, isFolder)) {
        continue;
      }
      if (isFolder && depth > 1) {
        try {
          walk(rules.enter(entry), depth - 1, files);
        } catch (IOException e) {
          errors.accept(new CannotCheck("read " + shell.nameOf(entry), e).getMessage());
        }
      } else if (Files.isRegularFile(entry, NOFOLLOW_LINKS)) {
        files.add(entry);
      }
    }
  }

  private static boolean isDraft(Path file) {
    return DRAFT_NAME.matcher(file.toString()).matches();
  }
}
