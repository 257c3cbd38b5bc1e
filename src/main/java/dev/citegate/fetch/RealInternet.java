package dev.citegate.fetch;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.citegate.net.JdkRoots;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import javax.net.ssl.X509ExtendedTrustManager;

/** The system's resolver, direct sockets, and the JDK's trusted roots. */
final class RealInternet implements Internet {
  private final X509ExtendedTrustManager roots = JdkRoots.trustManager();

  /** Interfaces come and go, but listing them is too slow for every request. */
  private final LoadingCache<Boolean, List<InetAddress>> interfaces =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .expireAfterWrite(Duration.ofSeconds(5))
          .build(unused -> listInterfaces());

  @Override
  public List<InetAddress> resolve(String name) throws UnknownHostException {
    return List.of(InetAddress.getAllByName(name));
  }

  @Override
  public Socket newSocket() {
    // The plain constructor would follow socksProxyHost and the default ProxySelector.
    return new Socket(Proxy.NO_PROXY);
  }

  @Override
  public X509ExtendedTrustManager roots() {
    return roots;
  }

  @Override
  public List<InetAddress> ownAddresses() {
    return interfaces.get(true);
  }

  private static List<InetAddress> listInterfaces() {
    try {
      return NetworkInterface.networkInterfaces().flatMap(NetworkInterface::inetAddresses).toList();
    } catch (SocketException e) {
      throw new UncheckedIOException(e);
    }
  }
}
