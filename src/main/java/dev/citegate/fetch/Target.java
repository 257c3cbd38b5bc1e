package dev.citegate.fetch;

import dev.citegate.fetch.url.WebUrl;
import java.net.InetAddress;
import java.util.List;

/** A URL pinned to addresses that passed the policy. Only {@link Locator} makes one. */
public final class Target {
  private final WebUrl url;
  private final List<InetAddress> addresses;

  Target(WebUrl url, List<InetAddress> addresses) {
    this.url = url;
    this.addresses = List.copyOf(addresses);
  }

  public List<InetAddress> addresses() {
    return addresses;
  }

  public WebUrl url() {
    return url;
  }
}
