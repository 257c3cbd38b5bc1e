package dev.citegate.extract.office.archive;

import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.util.StreamReaderDelegate;
import org.apache.commons.io.input.ProxyInputStream;

/** Bounds what the XML parser itself holds: a whole tag or comment, and every name it has met. */
final class BoundedXml extends StreamReaderDelegate {
  private static final int MAX_PIECE_MIB = 4;
  private static final int MAX_NAMES = 5000;

  private record Name(String prefix, String local) {}

  private final OfficeAllowance allowance;
  private final Set<Name> names = new HashSet<>();
  private long pieceBytes;

  BoundedXml(InputStream bytes, OfficeAllowance allowance) throws XMLStreamException {
    this.allowance = allowance;
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    // With no DTD these would count only escapes such as &amp;, of which a large sheet has many.
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    setParent(
        factory.createXMLStreamReader(
            new ProxyInputStream(bytes) {
              @Override
              protected void afterRead(int count) {
                pieceBytes += count;
                if (pieceBytes > MAX_PIECE_MIB << 20) {
                  throw allowance.refuse(
                      "A tag or comment in the office file has more than "
                          + MAX_PIECE_MIB
                          + " MiB.");
                }
              }
            }));
  }

  @Override
  public int next() throws XMLStreamException {
    pieceBytes = 0;
    int event = super.next();
    if (event == START_ELEMENT) {
      names.add(new Name(getPrefix(), getLocalName()));
      for (int i = 0; i < getAttributeCount(); i++) {
        names.add(new Name(getAttributePrefix(i), getAttributeLocalName(i)));
      }
      for (int i = 0; i < getNamespaceCount(); i++) {
        names.add(new Name(getNamespacePrefix(i), getNamespaceURI(i)));
      }
    } else if (event == PROCESSING_INSTRUCTION) {
      names.add(new Name("", getPITarget()));
    }
    if (names.size() > MAX_NAMES) {
      throw allowance.refuse("The office file's XML has more than " + MAX_NAMES + " names.");
    }
    return event;
  }
}
