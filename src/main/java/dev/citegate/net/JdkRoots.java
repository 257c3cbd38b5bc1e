package dev.citegate.net;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;

/** Payara points the JVM's default trust store at a stale one of its own, so we name the JDK's. */
public final class JdkRoots {
  private JdkRoots() {}

  public static SSLContext sslContext() {
    try {
      var context = SSLContext.getInstance("TLS");
      context.init(null, new TrustManager[] {trustManager()}, null);
      return context;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  public static X509ExtendedTrustManager trustManager() {
    Path roots = Path.of(System.getProperty("java.home"), "lib", "security", "cacerts");
    try {
      var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(KeyStore.getInstance(roots.toFile(), (char[]) null));
      return (X509ExtendedTrustManager) trust.getTrustManagers()[0];
    } catch (IOException | GeneralSecurityException e) {
      throw new IllegalStateException("Cannot read the JDK's trusted roots at " + roots, e);
    }
  }
}
