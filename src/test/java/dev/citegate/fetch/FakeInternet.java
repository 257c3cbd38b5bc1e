package dev.citegate.fetch;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import javax.net.ssl.X509ExtendedTrustManager;

/**
 * An internet in which every address is the test's own loopback site. It records where each socket
 * was aimed and never aims one there, so a test is harmless even when the guard under it is broken.
 */
public final class FakeInternet implements Internet {
  public static final String PUBLIC_ADDRESS = "93.184.216.34";

  public final List<String> lookups = new CopyOnWriteArrayList<>();
  public final List<String> dialled = new CopyOnWriteArrayList<>();
  public final List<InetAddress> own = new CopyOnWriteArrayList<>();
  public final Set<String> refusing = ConcurrentHashMap.newKeySet();
  public final Set<String> silent = ConcurrentHashMap.newKeySet();

  /** Names for which the resolver fails once, as one that is down does. */
  public final Set<String> unanswered = ConcurrentHashMap.newKeySet();

  /** Other sites of the test, for the ports that they stand at. */
  public final Map<Integer, Site> byPort = new ConcurrentHashMap<>();

  private final Map<String, Supplier<List<InetAddress>>> names = new ConcurrentHashMap<>();
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final Site site;
  private volatile X509ExtendedTrustManager roots;

  public FakeInternet(Site site) {
    this.site = site;
  }

  /** Any other name has one public address. With no addresses, the name does not exist. */
  public void name(String name, String... addresses) {
    name(name, () -> Arrays.stream(addresses).map(FakeInternet::address).toList());
  }

  public void name(String name, Supplier<List<InetAddress>> answers) {
    names.put(name, answers);
  }

  public void trust(X509ExtendedTrustManager roots) {
    this.roots = roots;
  }

  public long openSockets() {
    return sockets.stream().filter(socket -> !socket.isClosed()).count();
  }

  /** Reads a literal, and never asks DNS. */
  public static InetAddress address(String literal) {
    return new inet.ipaddr.IPAddressString(literal).getAddress().toInetAddress();
  }

  @Override
  public List<InetAddress> resolve(String name) throws UnknownHostException {
    lookups.add(name);
    if (unanswered.remove(name)) {
      throw new UnknownHostException(name + ": Temporary failure in name resolution");
    }
    List<InetAddress> answer =
        names.getOrDefault(name, () -> List.of(address(PUBLIC_ADDRESS))).get();
    if (answer.isEmpty()) {
      throw new UnknownHostException(name);
    }
    return answer;
  }

  @Override
  public Socket newSocket() {
    var socket =
        new Socket(Proxy.NO_PROXY) {
          @Override
          public void connect(SocketAddress endpoint, int timeout) throws IOException {
            var aim = (InetSocketAddress) endpoint;
            String address = aim.getAddress().getHostAddress();
            dialled.add(address + ":" + aim.getPort());
            if (refusing.contains(address)) {
              throw new ConnectException("Connection to " + address + " refused");
            }
            if (silent.contains(address)) {
              Site.pause(timeout);
              throw new SocketTimeoutException("Connection to " + address + " timed out");
            }
            super.connect(byPort.getOrDefault(aim.getPort(), site).address(), timeout);
          }
        };
    sockets.add(socket);
    return socket;
  }

  @Override
  public X509ExtendedTrustManager roots() {
    return roots;
  }

  @Override
  public List<InetAddress> ownAddresses() {
    return own;
  }
}
