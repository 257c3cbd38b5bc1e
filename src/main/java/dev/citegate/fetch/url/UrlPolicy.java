package dev.citegate.fetch.url;

import static java.util.stream.Collectors.joining;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.net.InetAddress;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.regex.Pattern;

/** Which URLs and addresses may be reached, under the settings of the moment. Opens no socket. */
public final class UrlPolicy {
  private static final Logger LOG = Logger.getLogger(UrlPolicy.class.getName());
  private static final int MAX_NAME_LENGTH = 253;
  private static final Pattern DNS_NAME =
      Pattern.compile("([a-z0-9_-]{1,63}\\.)+[a-z0-9_-]{1,63}\\.?");
  private static final List<String> LOCAL_SUFFIXES =
      List.of(
          ".localhost",
          ".localdomain",
          ".localdomain4",
          ".localdomain6",
          ".local",
          ".internal",
          ".lan",
          ".home.arpa",
          ".test",
          ".invalid",
          ".onion",
          ".metadata.goog");

  private final Supplier<Settings> settings;
  private final Supplier<? extends Collection<InetAddress>> ownAddresses;
  private final boolean forServices;

  public UrlPolicy(
      Supplier<Settings> settings, Supplier<? extends Collection<InetAddress>> ownAddresses) {
    this(settings, ownAddresses, false);
  }

  private UrlPolicy(
      Supplier<Settings> settings,
      Supplier<? extends Collection<InetAddress>> ownAddresses,
      boolean forServices) {
    this.forServices = forServices;
    this.settings = settings;
    this.ownAddresses = ownAddresses;
  }

  /** The same, but a sandbox's look-up services may stand at ports that no caller can reach. */
  public UrlPolicy forServices() {
    return new UrlPolicy(settings, ownAddresses, true);
  }

  /**
   * Everything that can be told without DNS. Fails with {@code BLOCKED_URL} or {@code INVALID_URL}.
   */
  public void check(WebUrl url) {
    if (url.hadCredentials()) {
      throw blocked("URLs with a user name or password are not fetched.");
    }
    if (isSandbox(url)) {
      return;
    }
    InetAddress literal = url.literalAddress();
    if (literal == null) {
      checkName(url.host());
    } else if (!allows(url, literal)) {
      throw notPublic();
    }
    var ports = settings.get().fetch().allowedPorts();
    if (!ports.contains(url.port())) {
      String allowed = ports.stream().sorted().map(String::valueOf).collect(joining(", "));
      throw blocked("The URL's port is not one of those that are fetched: " + allowed + ".");
    }
  }

  /** Whether {@code url} may be fetched from {@code address}. */
  public boolean allows(WebUrl url, InetAddress address) {
    if (isSandbox(url)) {
      return address.equals(url.literalAddress());
    }
    AddressClass kind =
        AddressClass.of(address, ownAddresses.get(), settings.get().fetch().deniedRanges());
    if (kind != AddressClass.PUBLIC) {
      LOG.fine(() -> "Refused an address of class " + kind);
    }
    return kind == AddressClass.PUBLIC;
  }

  /** One message for every class of address, so that a caller cannot map the network with it. */
  public static Failure notPublic() {
    return blocked("The URL's host is not on the public internet.");
  }

  /** The literal address only: a name that resolves to loopback is refused in a sandbox too. */
  private boolean isSandbox(WebUrl url) {
    return url.host().text().equals("127.0.0.1")
        && (settings.get().fetch().sandboxPorts().contains(url.port()) || isStandIn(url));
  }

  private boolean isStandIn(WebUrl url) {
    Settings.Lookups lookups = settings.get().lookups();
    return forServices
        && lookups.sandbox()
        && lookups.urls().values().stream()
            .anyMatch(service -> url.authority().equals(service.getAuthority()));
  }

  private static void checkName(Host host) {
    String name = host.bare();
    if (!name.contains(".") || LOCAL_SUFFIXES.stream().anyMatch(("." + name)::endsWith)) {
      throw notPublic();
    }
    if (name.length() > MAX_NAME_LENGTH || !DNS_NAME.matcher(host.text()).matches()) {
      throw UrlParser.invalid("The URL's host is not a name that DNS can hold.");
    }
  }

  private static Failure blocked(String message) {
    return new Failure(ErrorCode.BLOCKED_URL, message);
  }
}
