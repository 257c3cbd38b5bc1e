package dev.citegate.source;

import dev.citegate.document.Document;
import dev.citegate.error.Failure;
import dev.citegate.error.SourceFault;
import dev.citegate.fetch.url.WebUrl;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises redirects that lead away from the page that was asked for, by their addresses. */
final class Detours {
  private static final Pattern FRONT_PAGE =
      Pattern.compile(
          "(?:/(?<language>%s)(?<region>[-_][a-z]{2,4})?)?(?:/(?:index|default|home(?:page)?)(?:\\.\\w{3,5})?)?/?"
              .formatted(String.join("|", Locale.getISOLanguages())));

  /** As in {@code /?p=12}, which is no front page. */
  private static final Pattern NAMES_A_PAGE =
      Pattern.compile(
          "(?i)(?:^|[?&])(?:p|q|\\w*id|page|post|article|story|title|name|view|doc)=[^&]");

  /** As in {@code /#pricing}, where a page has become a part of the front page. */
  private static final Pattern NAMES_A_PART =
      Pattern.compile(
          "(?i)[^#]*+#[!/]*+(?!(?:top|home|index|main|content|404|error|not.?found)/?$)[\\p{L}\\d%][^=?]*+(?!=)");

  private static final Pattern SIGN_IN =
      Pattern.compile(
          "/(?:(?:wp-|service)?log[-_]?[io]n|sign[-_]?in|sso|authorize|authwall)(?:\\.\\w{2,5})?(?:/identifier)?/?$");

  /**
   * An article's address, unlike a short link's or a DOI, which may well stand for a whole site.
   */
  private static final Pattern ARTICLE =
      Pattern.compile(
          "(?!/10\\.|/[^/]++/index\\.\\w++$)(?:(?:/[^/]++){3}.*|.*\\.(?:html?|php|aspx?|pdf))");

  private static final Pattern MANUAL =
      Pattern.compile("/(?:docs?|documentation|help|manual|reference|guides?|commands|cli)/");

  /** A page about signing in has more. */
  private static final int FEW_WORDS = 150;

  private Detours() {}

  /**
   * @param way each address that was requested, in order
   * @param links by the place of an address in {@code way}, the redirect to it as it was written
   * @param page what the last had to read, if anything
   */
  static Optional<Failure> along(
      List<WebUrl> way, Map<Integer, String> links, @Nullable Document page) {
    boolean brief = page == null || page.wordCount() < FEW_WORDS;
    WebUrl last = way.getLast();
    if (brief
        && isSignIn(last)
        && !isSignIn(way.getFirst())
        && !MANUAL.matcher(path(last)).find()) {
      return Optional.of(
          SourceFault.SIGN_IN_WALL.failure("The link redirects to a page for signing in."));
    }
    for (int i = 1; i < way.size(); i++) {
      WebUrl from = way.get(i - 1);
      // A site may set a cookie at its root, and then send its reader back.
      boolean returned = i < way.size() - 1 && path(last).equals(path(from));
      if (isFrontPage(way.get(i))
          && !NAMES_A_PART.matcher(links.getOrDefault(i, "")).lookingAt()
          && !isSection(way.get(i), from, page)
          && !isFrontPage(way.getFirst())
          && !isFrontPage(from)
          && !returned
          && (site(from).equals(site(way.get(i))) || ARTICLE.matcher(path(from)).matches())) {
        return Optional.of(
            SourceFault.SOFT_404.failure(
                "The link redirects to the site's home page, so the page that it named is gone."));
      }
    }
    return Optional.empty();
  }

  private static boolean isSignIn(WebUrl url) {
    return SIGN_IN.matcher(path(url)).find();
  }

  private static boolean isFrontPage(WebUrl url) {
    String query = url.query();
    return FRONT_PAGE.matcher(path(url)).matches()
        && (query == null || !NAMES_A_PAGE.matcher(query).find());
  }

  /** As {@code /hr/} is, on a page in English, though Croatian has that code. */
  private static boolean isSection(WebUrl url, WebUrl from, @Nullable Document page) {
    Matcher front = FRONT_PAGE.matcher(path(url));
    String code = front.matches() && front.group("region") == null ? front.group("language") : null;
    String language = page == null ? null : page.metadata().language();
    return code != null
        && !code.equals("en")
        && !path(from).startsWith("/" + code + "/")
        && (language == null || !language.startsWith(code));
  }

  private static String path(WebUrl url) {
    return url.requestTarget().split("\\?", 2)[0].toLowerCase(Locale.ROOT);
  }

  private static String site(WebUrl url) {
    return url.authority().replaceFirst("^(?:www\\d?|m)\\.", "");
  }
}
