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
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.Extensions;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.asn1.x509.V3TBSCertificateGenerator;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;

/** A self-signed certificate, made at run time so that no key is ever committed. */
final class TestCertificate {
  private TestCertificate() {}

  /** A context that presents a certificate for these names, and trusts that one alone. */
  static SSLContext contextFor(String... names) {
    try {
      KeyPair keys = KeyPairGenerator.getInstance("EC").generateKeyPair();
      var store = KeyStore.getInstance("JKS");
      store.load(null, null);
      store.setKeyEntry(
          "site", keys.getPrivate(), new char[0], new Certificate[] {sign(keys, names)});
      var presented = KeyManagerFactory.getInstance("SunX509");
      presented.init(store, new char[0]);
      var trusted = TrustManagerFactory.getInstance("PKIX");
      trusted.init(store);
      var context = SSLContext.getInstance("TLS");
      context.init(presented.getKeyManagers(), trusted.getTrustManagers(), null);
      return context;
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Certificate sign(KeyPair keys, String... names)
      throws GeneralSecurityException, IOException {
    var algorithm = new AlgorithmIdentifier(X9ObjectIdentifiers.ecdsa_with_SHA256);
    var alternatives =
        new GeneralNames(
            Arrays.stream(names)
                .map(name -> new GeneralName(GeneralName.dNSName, name))
                .toArray(GeneralName[]::new));
    var fields = new V3TBSCertificateGenerator();
    fields.setSerialNumber(new ASN1Integer(1));
    fields.setSignature(algorithm);
    fields.setIssuer(new X500Name("O=Test"));
    fields.setSubject(new X500Name("O=Test"));
    fields.setStartDate(new Time(Date.from(Instant.now().minusSeconds(3600))));
    fields.setEndDate(new Time(Date.from(Instant.now().plusSeconds(3600))));
    fields.setSubjectPublicKeyInfo(SubjectPublicKeyInfo.getInstance(keys.getPublic().getEncoded()));
    fields.setExtensions(
        new Extensions(
            new Extension(Extension.subjectAlternativeName, false, alternatives.getEncoded())));
    var unsigned = fields.generateTBSCertificate();

    var signer = Signature.getInstance("SHA256withECDSA");
    signer.initSign(keys.getPrivate());
    signer.update(unsigned.getEncoded());
    byte[] signed =
        new DERSequence(new ASN1Encodable[] {unsigned, algorithm, new DERBitString(signer.sign())})
            .getEncoded();
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(signed));
  }
}
