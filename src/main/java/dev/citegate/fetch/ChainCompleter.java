package dev.citegate.fetch;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.ByteArrayInputStream;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509ExtendedTrustManager;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.x509.AccessDescription;
import org.bouncycastle.asn1.x509.AuthorityInformationAccess;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;

/**
 * Checks a site's certificates, after adding the intermediate ones that it left out. Those earn no
 * trust by being fetched: the chain must still end at a trusted root. It opens no socket, but says
 * which certificate it lacks, and {@link Fetcher} brings that through the guards.
 */
final class ChainCompleter extends X509ExtendedTrustManager {
  private static final int LONGEST_CHAIN = 6;
  private static final int MOST_REMEMBERED = 256;
  private static final Duration MEMORY = Duration.ofDays(1);

  /** The chain may be good, once the certificate at {@code address} is known. */
  static final class MissingIssuer extends CertificateException {
    private static final long serialVersionUID = 1;

    final String address;

    private MissingIssuer(String address) {
      this.address = address;
    }
  }

  private final Supplier<X509ExtendedTrustManager> roots;
  private final Cache<String, List<X509Certificate>> byAddress =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(MOST_REMEMBERED)
          .expireAfterWrite(MEMORY)
          .build();

  ChainCompleter(Supplier<X509ExtendedTrustManager> roots) {
    this.roots = roots;
  }

  SSLSocketFactory newSocketFactory() {
    try {
      var context = SSLContext.getInstance("TLS");
      context.init(null, new TrustManager[] {this}, null);
      return context.getSocketFactory();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /** {@code file} is in DER, PEM or PKCS #7. False if it holds no certificate. */
  boolean learn(String address, byte[] file) {
    try {
      List<X509Certificate> found =
          CertificateFactory.getInstance("X.509")
              .generateCertificates(new ByteArrayInputStream(file))
              .stream()
              .map(X509Certificate.class::cast)
              .limit(LONGEST_CHAIN)
              .toList();
      if (!found.isEmpty()) {
        byAddress.put(address, found);
      }
      return !found.isEmpty();
    } catch (CertificateException | StackOverflowError notOne) {
      return false;
    }
  }

  @Override
  public void checkServerTrusted(X509Certificate[] sent, String authType, Socket socket)
      throws CertificateException {
    try {
      roots.get().checkServerTrusted(sent, authType, socket);
    } catch (CertificateException refusal) {
      if (!leadsToNoRoot(refusal)) {
        throw refusal;
      }
      checkCompleted(sent, authType, socket);
    }
  }

  @Override
  public void checkServerTrusted(X509Certificate[] sent, String authType, SSLEngine engine)
      throws CertificateException {
    roots.get().checkServerTrusted(sent, authType, engine);
  }

  @Override
  public void checkServerTrusted(X509Certificate[] sent, String authType)
      throws CertificateException {
    roots.get().checkServerTrusted(sent, authType);
  }

  @Override
  public void checkClientTrusted(X509Certificate[] sent, String authType, Socket socket)
      throws CertificateException {
    checkClientTrusted(sent, authType);
  }

  @Override
  public void checkClientTrusted(X509Certificate[] sent, String authType, SSLEngine engine)
      throws CertificateException {
    checkClientTrusted(sent, authType);
  }

  @Override
  public void checkClientTrusted(X509Certificate[] sent, String authType)
      throws CertificateException {
    throw new CertificateException("The fetcher has no clients");
  }

  @Override
  public X509Certificate[] getAcceptedIssuers() {
    return roots.get().getAcceptedIssuers();
  }

  private void checkCompleted(X509Certificate[] sent, String authType, Socket socket)
      throws CertificateException {
    List<X509Certificate> chain = new ArrayList<>(List.of(sent[0]));
    while (chain.size() < LONGEST_CHAIN) {
      Optional<X509Certificate> issuer = issuerOf(chain.getLast(), List.of(sent));
      if (issuer.isEmpty() || chain.contains(issuer.get())) {
        break;
      }
      chain.add(issuer.get());
    }
    try {
      roots.get().checkServerTrusted(chain.toArray(X509Certificate[]::new), authType, socket);
    } catch (CertificateException refusal) {
      Optional<String> address = pointerOf(chain.getLast());
      throw leadsToNoRoot(refusal) && address.isPresent()
          ? new MissingIssuer(address.get())
          : refusal;
    }
  }

  private Optional<X509Certificate> issuerOf(X509Certificate issued, List<X509Certificate> sent) {
    List<X509Certificate> candidates = new ArrayList<>(sent);
    pointerOf(issued).map(byAddress::getIfPresent).ifPresent(candidates::addAll);
    return candidates.stream().filter(candidate -> signed(candidate, issued)).findFirst();
  }

  private static boolean signed(X509Certificate issuer, X509Certificate issued) {
    if (!issuer.getSubjectX500Principal().equals(issued.getIssuerX500Principal())) {
      return false;
    }
    try {
      issued.verify(issuer.getPublicKey());
      return true;
    } catch (GeneralSecurityException anotherKey) {
      return false;
    }
  }

  /** As against a chain that is whole, but expired or otherwise bad. */
  private static boolean leadsToNoRoot(CertificateException refusal) {
    return refusal.getCause() instanceof CertPathBuilderException;
  }

  /** The first web address at which the certificate says that its issuer's can be had. */
  private static Optional<String> pointerOf(X509Certificate certificate) {
    byte[] extension = certificate.getExtensionValue(Extension.authorityInfoAccess.getId());
    if (extension == null) {
      return Optional.empty();
    }
    try {
      byte[] content = ASN1OctetString.getInstance(extension).getOctets();
      return Arrays.stream(AuthorityInformationAccess.getInstance(content).getAccessDescriptions())
          .filter(access -> access.getAccessMethod().equals(AccessDescription.id_ad_caIssuers))
          .map(AccessDescription::getAccessLocation)
          .filter(location -> location.getTagNo() == GeneralName.uniformResourceIdentifier)
          .map(location -> location.getName().toString())
          .filter(address -> address.regionMatches(true, 0, "http", 0, "http".length()))
          .findFirst();
    } catch (IllegalArgumentException | IllegalStateException malformed) {
      return Optional.empty();
    }
  }
}
