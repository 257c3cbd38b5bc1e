package dev.citegate.fetch;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.fetch.url.UrlPolicy;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.List;
import java.util.logging.Logger;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.StandardConstants;
import org.apache.hc.client5.http.ssl.DefaultHostnameVerifier;
import org.jspecify.annotations.Nullable;

/**
 * The one connection of one hop, and the only place where a socket is connected. It never sees a
 * resolver, so a DNS answer that changes after the check cannot move it. Any thread may close it,
 * which ends a handshake or a read at once.
 */
final class Connection implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Connection.class.getName());
  private static final int MAX_ATTEMPTS = 4;

  /** The handshake failed for want of the certificate at {@code issuerAddress}. */
  static final class IncompleteChain extends RuntimeException {
    private static final long serialVersionUID = 1;

    final String issuerAddress;

    private IncompleteChain(String issuerAddress) {
      super(null, null, false, false);
      this.issuerAddress = issuerAddress;
    }
  }

  private final Internet internet;
  private final SSLSocketFactory tls;
  private final UrlPolicy policy;
  private final Target target;
  private final Duration connectTimeout;
  private final Deadline deadline;
  private volatile @Nullable Socket socket;
  private volatile boolean closed;

  Connection(
      Internet internet,
      SSLSocketFactory tls,
      UrlPolicy policy,
      Target target,
      Duration connectTimeout,
      Deadline deadline) {
    this.internet = internet;
    this.tls = tls;
    this.policy = policy;
    this.target = target;
    this.connectTimeout = connectTimeout;
    this.deadline = deadline;
  }

  WebUrl url() {
    return target.url();
  }

  /** Besides a page: a service's 404 says what is lacking, and a site's 503 may be a bot check. */
  boolean wantsBody(int status) {
    return SiteReply.isPage(status) || status == (target.isService() ? 404 : 503);
  }

  /** Connected and, for https, with the certificate and its name verified. */
  Socket open() {
    Socket plain = connect();
    return url().secure() ? handshake(plain) : plain;
  }

  void requireOpen() throws IOException {
    if (closed) {
      throw new IOException("Closed at its deadline");
    }
  }

  /** Our own words for a broken exchange: a library's may quote the server or name an address. */
  Failure broken(String message) {
    return deadline.expired() ? tooSlow() : new Failure(ErrorCode.UPSTREAM_HTTP_FAILURE, message);
  }

  static Failure untrusted() {
    return new Failure(
        ErrorCode.UPSTREAM_HTTP_FAILURE, "The site's TLS certificate is expired or not trusted.");
  }

  static Failure tooSlow() {
    return new Failure(
        ErrorCode.TIMEOUT, "The site did not finish answering within the time limit.");
  }

  @Override
  public void close() {
    closed = true;
    closeSocket();
  }

  private Socket connect() {
    List<InetAddress> addresses = attempts(target.addresses());
    Deadline connectBy = deadline.within(connectTimeout);
    boolean timedOut = false;
    for (int i = 0; i < addresses.size(); i++) {
      InetAddress address = addresses.get(i);
      if (!policy.allows(url(), address)) {
        LOG.warning("Stopped a connection to an address that had passed the first check");
        throw new Failure(
            ErrorCode.SSRF_ATTEMPT, "The host's address was no longer public at connection time.");
      }
      Socket attempt = internet.newSocket();
      socket = attempt;
      if (closed) {
        closeSocket();
      }
      try {
        // A dead first address must leave time for the next. Zero would mean no limit.
        long millis = connectBy.remaining().toMillis() / (i == addresses.size() - 1 ? 1 : 2);
        attempt.connect(new InetSocketAddress(address, url().port()), (int) Math.max(1, millis));
        attempt.setTcpNoDelay(true);
        return attempt;
      } catch (IOException e) {
        timedOut |= e instanceof SocketTimeoutException;
        closeSocket();
      }
    }
    throw timedOut
        ? new Failure(ErrorCode.TIMEOUT, "The site did not accept a connection in time.")
        : broken("The site refused the connection, or cannot be reached.");
  }

  /** The last comes third, since it is of the other family where a host has IPv4 and IPv6. */
  private static List<InetAddress> attempts(List<InetAddress> all) {
    return all.size() <= MAX_ATTEMPTS
        ? all
        : List.of(all.get(0), all.get(1), all.getLast(), all.get(2));
  }

  /** The JDK's own naming and name check refuse hosts with an underscore, which browsers accept. */
  private Socket handshake(Socket plain) {
    String host = url().host().bare();
    try {
      var secure = (SSLSocket) tls.createSocket(plain, host, url().port(), true);
      if (url().literalAddress() == null) {
        SSLParameters parameters = secure.getSSLParameters();
        parameters.setServerNames(List.of(new ServerName(host)));
        secure.setSSLParameters(parameters);
      }
      secure.startHandshake();
      verifyName(host, (X509Certificate) secure.getSession().getPeerCertificates()[0]);
      return secure;
    } catch (IOException e) {
      if (e.getCause() instanceof ChainCompleter.MissingIssuer missing) {
        throw new IncompleteChain(missing.address);
      }
      throw e.getCause() instanceof CertificateException
          ? untrusted()
          : broken("The TLS handshake with the site failed.");
    }
  }

  private void verifyName(String host, X509Certificate certificate) {
    try {
      new DefaultHostnameVerifier().verify(host, certificate);
    } catch (SSLException e) {
      throw broken("The site's TLS certificate is for another name.");
    }
  }

  /** The plain socket, since closing the TLS layer would wait for the peer. */
  private void closeSocket() {
    Socket current = socket;
    try {
      if (current != null) {
        current.close();
      }
    } catch (IOException e) {
      LOG.fine("A socket did not close cleanly");
    }
  }

  private static final class ServerName extends SNIServerName {
    ServerName(String host) {
      super(StandardConstants.SNI_HOST_NAME, host.getBytes(US_ASCII));
    }
  }
}
