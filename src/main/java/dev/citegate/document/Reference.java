package dev.citegate.document;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A source as a caller gives it: a URL to fetch, a text that the caller holds, or both.
 *
 * @param url as it was sent. Beside a text it is shown, and not fetched.
 * @param entry the plain words of its entry in a draft's list of sources. One for a book, say, has
 *     neither a URL nor a text.
 */
public record Reference(
    @Nullable String url,
    @Nullable String text,
    @Nullable String title,
    @JsonInclude(Include.NON_NULL) @Nullable String entry) {
  private static final Pattern USER_INFO =
      Pattern.compile("(?is)^(<?(?:[a-z][a-z0-9+.-]*:[/\\\\]+|//|))[^/\\\\?#]*@");

  public Reference(@Nullable String url, @Nullable String text, @Nullable String title) {
    this(url, text, title, null);
  }

  public static Reference to(String url) {
    return new Reference(url, null, null);
  }

  /** As it may be echoed and stored: without a user name or password, even if it is malformed. */
  public @Nullable String shownUrl() {
    return url == null ? null : USER_INFO.matcher(url).replaceFirst("$1***@");
  }

  /** Equal for two references to one page, such as URLs that differ only after "#". */
  public Reference page() {
    if (url == null) {
      return this;
    }
    String address = PastedUrl.complete(url);
    int fragment = address.indexOf('#');
    return new Reference(fragment < 0 ? address : address.substring(0, fragment), text, title);
  }
}
