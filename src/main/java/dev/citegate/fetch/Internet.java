package dev.citegate.fetch;

import java.net.InetAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.List;
import javax.net.ssl.X509ExtendedTrustManager;

/** All that the fetcher asks of the outside world. It guards nothing: the guards sit above it. */
public interface Internet {
  /** May block for long, and need not heed interruption. */
  List<InetAddress> resolve(String name) throws UnknownHostException;

  /** Not yet connected, and bound to no proxy. */
  Socket newSocket();

  /** Knows the roots that a site's certificate must lead to. */
  X509ExtendedTrustManager roots();

  /** The addresses of this machine's interfaces. */
  List<InetAddress> ownAddresses();

  static Internet real() {
    return new RealInternet();
  }
}
