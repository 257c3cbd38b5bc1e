package dev.citegate.net;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import org.jspecify.annotations.Nullable;

/** Which redirects of a configured service may be followed, and with what. */
public final class Redirects {
  private Redirects() {}

  /**
   * Where a 307 or 308 points. The other redirects would turn a POST into a GET.
   *
   * @return null if the reply is neither
   * @throws IOException if it points anywhere but to https, or from http to http
   */
  public static @Nullable URI target(URI from, ServiceClient.JsonReply reply) throws IOException {
    String location = reply.headers().get("location");
    if ((reply.status() != 307 && reply.status() != 308) || location == null) {
      return null;
    }
    try {
      URI to = from.resolve(new URI(location));
      boolean safe =
          "https".equalsIgnoreCase(to.getScheme())
              || from.getScheme().equalsIgnoreCase(to.getScheme());
      if (!safe || to.getHost() == null || to.getUserInfo() != null) {
        throw new IOException("its redirect does not lead to a plain https URL");
      }
      return to;
    } catch (URISyntaxException e) {
      throw new IOException("its redirect does not lead to a URL", e);
    }
  }

  /** Whether credentials that are meant for the first may be sent to the second. */
  public static boolean isSameOrigin(URI first, URI second) {
    return first.getScheme().equalsIgnoreCase(second.getScheme())
        && first.getHost().equalsIgnoreCase(second.getHost())
        && port(first) == port(second);
  }

  private static int port(URI url) {
    int usual = url.getScheme().equalsIgnoreCase("https") ? 443 : 80;
    return url.getPort() < 0 ? usual : url.getPort();
  }
}
