package dev.citegate.fetch;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.UUID;
import java.util.stream.Stream;
import javax.net.ServerSocketFactory;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AccessDescription;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.AuthorityInformationAccess;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.ExtensionsGenerator;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.asn1.x509.V3TBSCertificateGenerator;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;

/** A certificate and its keys, made at run time so that no key is ever committed. */
public record TestCertificate(KeyPair keys, X509Certificate certificate) {
  private static final AlgorithmIdentifier ALGORITHM =
      new AlgorithmIdentifier(X9ObjectIdentifiers.ecdsa_with_SHA256);

  /** With no names, it is an authority. */
  public static TestCertificate selfSigned(String... names) {
    return make(null, null, names);
  }

  /** {@code pointer} is where the new certificate says that this one can be had, or null. */
  public TestCertificate issue(String pointer, String... names) {
    return make(this, pointer, names);
  }

  /** For a server that presents this certificate, and then only {@code others}. */
  public ServerSocketFactory serverSockets(TestCertificate... others) {
    try {
      Certificate[] chain =
          Stream.concat(Stream.of(this), Stream.of(others))
              .map(TestCertificate::certificate)
              .toArray(Certificate[]::new);
      KeyStore store = emptyStore();
      store.setKeyEntry("site", keys.getPrivate(), new char[0], chain);
      var presented = KeyManagerFactory.getInstance("SunX509");
      presented.init(store, new char[0]);
      var context = SSLContext.getInstance("TLS");
      context.init(presented.getKeyManagers(), null, null);
      return context.getServerSocketFactory();
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  public KeyStore asTrustStore() throws GeneralSecurityException, IOException {
    KeyStore store = emptyStore();
    store.setCertificateEntry("root", certificate);
    return store;
  }

  X509ExtendedTrustManager asOnlyRoot() {
    try {
      var trusted = TrustManagerFactory.getInstance("PKIX");
      trusted.init(asTrustStore());
      return (X509ExtendedTrustManager) trusted.getTrustManagers()[0];
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Serves it as an authority does. */
  public Site.Handler file() throws GeneralSecurityException {
    return Site.bytes(certificate.getEncoded(), "Content-Type: application/pkix-cert");
  }

  private static KeyStore emptyStore() throws GeneralSecurityException, IOException {
    var store = KeyStore.getInstance("JKS");
    store.load(null, null);
    return store;
  }

  private static TestCertificate make(TestCertificate issuer, String pointer, String... names) {
    try {
      KeyPair keys = KeyPairGenerator.getInstance("EC").generateKeyPair();
      var subject = new X500Name("O=" + UUID.randomUUID());
      var fields = new V3TBSCertificateGenerator();
      fields.setSerialNumber(new ASN1Integer(1));
      fields.setSignature(ALGORITHM);
      fields.setIssuer(
          issuer == null
              ? subject
              : X500Name.getInstance(issuer.certificate.getSubjectX500Principal().getEncoded()));
      fields.setSubject(subject);
      fields.setStartDate(new Time(Date.from(Instant.now().minusSeconds(3600))));
      fields.setEndDate(new Time(Date.from(Instant.now().plusSeconds(3600))));
      fields.setSubjectPublicKeyInfo(
          SubjectPublicKeyInfo.getInstance(keys.getPublic().getEncoded()));
      fields.setExtensions(extensions(pointer, names).generate());
      return new TestCertificate(keys, sign(fields, issuer == null ? keys : issuer.keys));
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  private static ExtensionsGenerator extensions(String pointer, String... names)
      throws IOException {
    var extensions = new ExtensionsGenerator();
    extensions.addExtension(
        Extension.basicConstraints, true, new BasicConstraints(names.length == 0));
    if (names.length > 0) {
      GeneralName[] alternatives =
          Arrays.stream(names)
              .map(
                  name ->
                      new GeneralName(
                          name.matches("[\\d.]+") ? GeneralName.iPAddress : GeneralName.dNSName,
                          name))
              .toArray(GeneralName[]::new);
      extensions.addExtension(
          Extension.subjectAlternativeName, false, new GeneralNames(alternatives));
    }
    if (pointer != null) {
      extensions.addExtension(
          Extension.authorityInfoAccess,
          false,
          new AuthorityInformationAccess(
              AccessDescription.id_ad_caIssuers,
              new GeneralName(GeneralName.uniformResourceIdentifier, pointer)));
    }
    return extensions;
  }

  private static X509Certificate sign(V3TBSCertificateGenerator fields, KeyPair issuer)
      throws GeneralSecurityException, IOException {
    var unsigned = fields.generateTBSCertificate();
    var signer = Signature.getInstance("SHA256withECDSA");
    signer.initSign(issuer.getPrivate());
    signer.update(unsigned.getEncoded());
    byte[] signed =
        new DERSequence(new ASN1Encodable[] {unsigned, ALGORITHM, new DERBitString(signer.sign())})
            .getEncoded();
    return (X509Certificate)
        CertificateFactory.getInstance("X.509")
            .generateCertificate(new ByteArrayInputStream(signed));
  }
}
