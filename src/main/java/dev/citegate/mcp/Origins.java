package dev.citegate.mcp;

import java.net.URI;
import java.util.regex.Pattern;

/** Which web pages may call. Without this, DNS rebinding would open a local server to any site. */
final class Origins {
  private static final Pattern LOOPBACK =
      Pattern.compile("https?://(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d{1,5})?");

  private Origins() {}

  static boolean allowed(String origin, String publicUrl) {
    URI own = URI.create(publicUrl);
    String defaultPort = own.getScheme().equalsIgnoreCase("https") ? ":443$" : ":80$";
    String authority = own.getRawAuthority().replaceFirst(defaultPort, "");
    return origin.equalsIgnoreCase(own.getScheme() + "://" + authority)
        || LOOPBACK.matcher(origin).matches();
  }
}
