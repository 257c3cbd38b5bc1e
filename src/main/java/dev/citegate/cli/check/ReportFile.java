package dev.citegate.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.cli.output.HtmlReport;
import dev.citegate.cli.shell.CannotCheck;
import dev.citegate.cli.shell.Shell;
import dev.citegate.cli.shell.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;

/** A file that the run is to write. */
record ReportFile(String name, Path path) {
  /** "--html a.md b.md", with the report's name forgotten, must not overwrite a draft. */
  static ReportFile html(String name, Shell shell) {
    if (!isHtml(name)) {
      throw new CannotCheck("The name after --html must end in .html.");
    }
    return new ReportFile(name, shell.path(name));
  }

  static ReportFile sarif(String name, Shell shell) {
    if (DraftFinder.DRAFT_NAME.matcher(name).matches() || name.equals("-")) {
      throw new CannotCheck(
          "The name after --sarif is a draft's; give one such as citegate.sarif.");
    }
    return new ReportFile(name, shell.path(name));
  }

  /** For before the work, which may be long. It writes nothing. */
  void checkWritable(Collection<Path> inputs) {
    Path folder = path.resolveSibling(".");
    boolean exists = Files.exists(path);
    if (Files.isDirectory(path)
        || (exists && !Files.isWritable(path))
        || ((!exists || Files.isRegularFile(path))
            && !(Files.isDirectory(folder) && Files.isWritable(folder)))) {
      throw new CannotCheck(
          "Cannot write " + name + "; check that its folder exists and is writable.");
    } else if (inputs.stream().anyMatch(this::isSameAs)) {
      throw new CannotCheck(
          "Will not write a report over " + name + ", which this run reads; give it another name.");
    }
  }

  /** In "--html *.html" the report's name was forgotten, and the first draft stands in for it. */
  void checkIsNoDraftLike(Collection<String> drafts) {
    if (drafts.stream().anyMatch(ReportFile::isHtml)
        && path.toFile().length() > 0
        && !HtmlReport.isOne(path)) {
      throw new CannotCheck(
          "Will not write a report over %s, which may be a draft; delete it, or give another name."
              .formatted(name));
    }
  }

  private static boolean isHtml(String name) {
    return name.matches("(?is).*\\.html?");
  }

  void write(String content) {
    try {
      WholeFile.write(path, content.getBytes(UTF_8));
    } catch (IOException e) {
      throw new CannotCheck("write " + name, e);
    }
  }

  private boolean isSameAs(Path input) {
    try {
      return path.normalize().equals(input.normalize())
          || (Files.isRegularFile(path) && Files.isSameFile(path, input));
    } catch (IOException absent) {
      return false;
    }
  }
}
