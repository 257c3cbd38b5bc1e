package dev.citegate.cli.check;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.jspecify.annotations.Nullable;

/** The patterns that hold in one folder: its own, and then those of the folders above it. */
record GitIgnore(Path folder, IgnoreNode patterns, @Nullable GitIgnore above) {
  static GitIgnore of(Path folder, List<String> patterns) {
    return new GitIgnore(
        folder, new IgnoreNode(patterns.stream().map(FastIgnoreRule::new).toList()), null);
  }

  /** From the root of its repository down or, outside one, from the working folder. */
  static GitIgnore in(Path folder, Path workingFolder) throws IOException {
    Path top = folder;
    while (top != null && !Files.exists(top.resolve(".git"))) {
      top = top.getParent();
    }
    if (top == null) {
      top = folder.startsWith(workingFolder) ? workingFolder : folder;
    }
    GitIgnore rules = new GitIgnore(top, read(top.resolve(".git/info/exclude")), null).enter(top);
    for (int depth = top.getNameCount(); depth < folder.getNameCount(); depth++) {
      rules = rules.enter(rules.folder().resolve(folder.getName(depth)));
    }
    return rules;
  }

  GitIgnore enter(Path inner) throws IOException {
    return new GitIgnore(inner, read(inner.resolve(".gitignore")), this);
  }

  /** By its own name. Whoever walks down to it has asked of the folders on the way. */
  boolean ignores(Path entry, boolean isFolder) {
    Boolean said = patterns.checkIgnored(folder.relativize(entry).toString(), isFolder);
    return said != null ? said : above != null && above.ignores(entry, isFolder);
  }

  /** By its own name, or that of any folder between this one and it. */
  boolean covers(Path entry, boolean isFolder) {
    Path parent = entry.getParent();
    return parent != null
        && parent.startsWith(folder)
        && (covers(parent, true) || ignores(entry, isFolder));
  }

  /** Git does not follow a link here either. */
  private static IgnoreNode read(Path file) throws IOException {
    var patterns = new IgnoreNode();
    if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      try (InputStream in = Files.newInputStream(file)) {
        patterns.parse(in);
      }
    }
    return patterns;
  }
}
