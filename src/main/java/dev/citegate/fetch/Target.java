package dev.citegate.fetch;

import dev.citegate.fetch.url.WebUrl;
import java.net.InetAddress;
import java.util.List;

/** A URL pinned to addresses that passed the policy. Only {@link Locator} makes one. */
public final class Target {
  private final WebUrl url;
  private final List<InetAddress> addresses;
  private final boolean service;

  Target(WebUrl url, List<InetAddress> addresses) {
    this(url, addresses, false);
  }

  private Target(WebUrl url, List<InetAddress> addresses, boolean service) {
    this.service = service;
    this.url = url;
    this.addresses = List.copyOf(addresses);
  }

  public List<InetAddress> addresses() {
    return addresses;
  }

  /** The same, for a look-up service that the operator has named. */
  Target asService() {
    return new Target(url, addresses, true);
  }

  boolean isService() {
    return service;
  }

  public WebUrl url() {
    return url;
  }
}
