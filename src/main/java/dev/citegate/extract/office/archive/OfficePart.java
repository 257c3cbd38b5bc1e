package dev.citegate.extract.office.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.openxml4j.opc.PackageRelationship;
import org.apache.poi.openxml4j.opc.PackagingURIHelper;
import org.apache.poi.openxml4j.opc.TargetMode;
import org.jspecify.annotations.Nullable;

/** One XML file of a package, read a paragraph, row or shape at a time. */
public final class OfficePart {
  /** Under the limit that newer JDKs set, so that the refusal is the same on all. */
  private static final int MAX_DEPTH = 90;

  /** In one paragraph, row or shape, which is held whole. */
  private static final int MAX_NODES = 300_000;

  private static final int MAX_CHARACTERS = 4_000_000;

  private final PackagePart part;
  private final OfficeAllowance allowance;
  private int nodes;
  private int characters;

  private OfficePart(PackagePart part, OfficeAllowance allowance) {
    this.part = part;
    this.allowance = allowance;
  }

  public static @Nullable OfficePart main(OPCPackage contents, OfficeAllowance allowance) {
    return target(contents, ofKind(contents.getRelationships(), "officeDocument"), allowance);
  }

  public OfficeAllowance allowance() {
    return allowance;
  }

  public String name() {
    return part.getPartName().getName();
  }

  public String contentType() {
    return part.getContentType();
  }

  /** The part that this one refers to by an id. */
  public @Nullable OfficePart byId(String id) {
    return id.isEmpty() ? null : target(part.getPackage(), part.getRelationship(id), allowance);
  }

  /** The part that serves this one as its styles, say, or its footnotes. */
  public @Nullable OfficePart byKind(String kind) {
    return target(part.getPackage(), ofKind(relationships(), kind), allowance);
  }

  /** The kinds of all that it refers to, such as {@code chart}. */
  public List<String> relatedKinds() {
    List<String> kinds = new ArrayList<>();
    for (PackageRelationship relationship : relationships()) {
      String type = relationship.getRelationshipType();
      kinds.add(type.substring(type.lastIndexOf('/') + 1));
    }
    return kinds;
  }

  /** For a part that is not XML. Empty if it has more than {@code most} bytes. */
  public Optional<byte[]> bytes(int most) {
    try (InputStream bytes = part.getInputStream()) {
      return Optional.of(bytes.readNBytes(most + 1)).filter(all -> all.length <= most);
    } catch (IOException e) {
      throw allowance.damaged();
    }
  }

  private Iterable<PackageRelationship> relationships() {
    try {
      return part.getRelationships();
    } catch (InvalidFormatException e) {
      throw allowance.damaged();
    }
  }

  /** As {@link #read}, for a part that may be missing and whose elements are kept. */
  public void readRelated(String kind, Set<String> whole, Consumer<XmlElement> visitor) {
    OfficePart related = byKind(kind);
    if (related != null) {
      related.read(
          whole,
          Set.of(),
          node -> {
            allowance.keep();
            visitor.accept(node);
          });
    }
  }

  /**
   * Visits each outermost element that is named in {@code whole}. Those in {@code bare} are visited
   * as they open, with their attributes alone.
   */
  public void read(Set<String> whole, Set<String> bare, Consumer<XmlElement> visitor) {

    try (InputStream bytes = part.getInputStream()) {
      XMLStreamReader xml = new BoundedXml(bytes, allowance);
      for (int depth = 0; xml.hasNext(); ) {
        int event = xml.next();
        if (event == XMLStreamConstants.END_ELEMENT) {
          depth--;
        } else if (event == XMLStreamConstants.START_ELEMENT) {
          nodes = 0;
          characters = 0;
          if (whole.contains(xml.getLocalName())) {
            visitor.accept(element(xml, depth));
          } else {
            checkDepth(++depth);
            if (bare.contains(xml.getLocalName())) {
              visitor.accept(new XmlElement(xml.getLocalName(), attributes(xml), List.of(), ""));
            }
          }
        }
      }
    } catch (IOException | XMLStreamException e) {
      throw allowance.damaged();
    }
  }

  private XmlElement element(XMLStreamReader xml, int depth) throws XMLStreamException {
    checkDepth(depth);
    String name = xml.getLocalName();
    List<String> attributes = attributes(xml);
    List<XmlElement> children = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
      if (event == XMLStreamConstants.START_ELEMENT) {
        children.add(element(xml, depth + 1));
      } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        hold(0, xml.getTextLength());
        text.append(xml.getText());
      }
    }
    return new XmlElement(name, attributes, List.copyOf(children), text.toString());
  }

  private List<String> attributes(XMLStreamReader xml) {
    List<String> attributes = new ArrayList<>();
    hold(1, 0);
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      String namespace = xml.getAttributeNamespace(i);
      boolean reference = namespace != null && namespace.endsWith("/relationships");
      attributes.add(
          reference ? "r:" + xml.getAttributeLocalName(i) : xml.getAttributeLocalName(i));
      attributes.add(xml.getAttributeValue(i));
      hold(1, attributes.getLast().length());
    }
    return List.copyOf(attributes);
  }

  private void hold(int moreNodes, int moreCharacters) {
    nodes += moreNodes;
    characters += moreCharacters;
    if (nodes > MAX_NODES || characters > MAX_CHARACTERS) {
      throw allowance.refuse(
          "A paragraph, row or shape has more than %d elements and attributes, or %d characters."
              .formatted(MAX_NODES, MAX_CHARACTERS));
    }
  }

  private void checkDepth(int depth) {
    if (depth > MAX_DEPTH) {
      throw allowance.refuse("The office file nests more than " + MAX_DEPTH + " elements.");
    }
  }

  private static @Nullable PackageRelationship ofKind(
      Iterable<PackageRelationship> relationships, String kind) {
    for (PackageRelationship relationship : relationships) {
      if (relationship.getRelationshipType().endsWith("/" + kind)) {
        return relationship;
      }
    }
    return null;
  }

  /** Nothing outside the file is ever opened. */
  private static @Nullable OfficePart target(
      OPCPackage contents, @Nullable PackageRelationship relationship, OfficeAllowance allowance) {
    if (relationship == null || relationship.getTargetMode() == TargetMode.EXTERNAL) {
      return null;
    }
    try {
      PackagePart part =
          contents.getPart(PackagingURIHelper.createPartName(relationship.getTargetURI()));
      return part == null ? null : new OfficePart(part, allowance);
    } catch (InvalidFormatException e) {
      throw allowance.damaged();
    }
  }
}
