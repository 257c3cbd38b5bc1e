package dev.citegate.cli.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.citegate.cli.cache.DiskCache;
import dev.citegate.cli.shell.CannotCheck;
import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.Extractor;
import dev.citegate.hash.Sha256;
import dev.citegate.source.Attachment;
import dev.citegate.source.Source;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The files of the working folder as sources. Each has an address from that folder, such as
 * "./notes/pump.pdf". A draft may be a stranger's, so no link of its leads to any other file.
 */
public final class LocalFiles {
  /** A scheme, a host, a place in the draft itself, or a template's variable. */
  private static final Pattern NOT_A_PATH = Pattern.compile("(?s)([\\w+.-]+:|//|[#?]|.*[{}]).*|");

  private static final Pattern PICTURE_OR_FILM =
      Pattern.compile("(?is).*\\.(png|jpe?g|gif|svg|webp|mp[34]|webm)");

  private final Path folder;

  public LocalFiles(Path workingFolder) {
    try {
      this.folder = workingFolder.toRealPath();
    } catch (IOException e) {
      throw new CannotCheck("read the working folder", e);
    }
  }

  public static boolean isAddress(@Nullable String url) {
    return url != null && (url.startsWith("./") || url.startsWith("../"));
  }

  /** Null if the link cites no file, as one to a folder, a picture or the draft itself does not. */
  public @Nullable String addressOf(String link, @Nullable Path draft) {
    String name = decoded(link.replaceFirst("(?s)[#?].*", ""));
    if (NOT_A_PATH.matcher(link).matches() || PICTURE_OR_FILM.matcher(name).matches()) {
      return null;
    }
    try {
      Path own = draft == null ? folder.resolve("-") : placeOf(draft);
      boolean fromRoot = name.startsWith("/");
      Path file =
          orItsMarkdown(
              (fromRoot ? folder.resolve("." + name) : own.resolveSibling(name)).normalize());
      // A link from a site's root, or to a folder, may be to a page that is only built later.
      boolean isRoute = fromRoot || name.endsWith("/");
      if (file.equals(own) || (mayRead(file) ? Files.isDirectory(file) : isRoute)) {
        return null;
      }
      String relative = folder.relativize(file).toString().replace("%", "%25").replace("#", "%23");
      return isAddress(relative) ? relative : "./" + relative;
    } catch (InvalidPathException e) {
      return null;
    }
  }

  public Path pathOf(String address) {
    return folder.resolve(decoded(address)).normalize();
  }

  public Source read(String address, DiskCache cache) {
    Path file = pathOf(address);
    if (!isInside(file)) {
      return refused("The file is outside the working folder, so it was not read.");
    } else if (!Files.exists(file)) {
      return new Source.Unreadable(
          new Failure(ErrorCode.UPSTREAM_HTTP_FAILURE, "There is no such file."),
          answer(address, 404));
    } else if (!mayRead(file) || !Files.isRegularFile(file)) {
      return refused("A hidden or special file is never read.");
    }
    try {
      Document document = documentOf(file, cache);
      return new Source.WebPage(
          answer(address, 200), document, false, document.warnings(), Attachment.NONE);
    } catch (IOException e) {
      String why = new CannotCheck("read the file", e).getMessage();
      return new Source.Unreadable(new Failure(ErrorCode.CONTENT_UNAVAILABLE, why), null);
    } catch (Failure failure) {
      return new Source.Unreadable(failure, null);
    }
  }

  /** Kept by the file's content, unless style sheets beside it have a say in what it shows. */
  private Document documentOf(Path file, DiskCache cache) throws IOException {
    byte[] body = SavedFile.bytesOf(file);
    String key =
        DiskCache.key(
            "file", Extractor.VERSION, String.valueOf(file.getFileName()), Sha256.hex(body));
    Document document = cache.find(key, Document.class).orElse(null);
    if (document == null) {
      var sheets = new ArrayList<Path>();
      document = SavedFile.read(file, body, null, sheet -> sheets.add(sheet) && mayRead(sheet));
      if (sheets.isEmpty()) {
        cache.put(key, document);
      }
    }
    return document;
  }

  /** Wherever its links lead. Of a file that is missing, the nearest folder that exists decides. */
  private boolean isInside(Path file) {
    Path existing = file;
    while (existing != null && existing.startsWith(folder)) {
      if (Files.exists(existing, NOFOLLOW_LINKS)) {
        Path real = real(existing);
        return real != null && real.startsWith(folder);
      }
      existing = existing.getParent();
    }
    return false;
  }

  /** Files such as .env and those of .git and .ssh hold secrets, which a report would quote. */
  private boolean mayRead(Path file) {
    Path real = real(file);
    if (real == null || !real.startsWith(folder)) {
      return false;
    }
    for (Path name : folder.relativize(real)) {
      if (name.toString().startsWith(".") && !name.toString().equals(".github")) {
        return false;
      }
    }
    return true;
  }

  /** A site's pages are linked as "guide" or "guide.html", and written as "guide.md". */
  private Path orItsMarkdown(Path file) {
    Path markdown = Path.of(file.toString().replaceFirst("\\.html$", "") + ".md");
    return real(file) == null && mayRead(markdown) ? markdown : file;
  }

  private static Path placeOf(Path draft) {
    Path parent = real(draft.resolveSibling("."));
    return parent == null ? draft : parent.resolve(draft.getFileName());
  }

  private static @Nullable Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return null;
    }
  }

  private static String decoded(String path) {
    try {
      return URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException plainPercentSign) {
      return path;
    }
  }

  private static Source.Answer answer(String address, int status) {
    return new Source.Answer(address, List.of(), status, null, Instant.now());
  }

  private static Source refused(String why) {
    return new Source.Unreadable(new Failure(ErrorCode.BLOCKED_URL, why), null);
  }
}
