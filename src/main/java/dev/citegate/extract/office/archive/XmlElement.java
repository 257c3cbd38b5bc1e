package dev.citegate.extract.office.archive;

import java.util.List;
import java.util.stream.Stream;

/**
 * An XML element. Names have no prefix, so that the strict and the usual form of a file read alike.
 *
 * @param attributes names and values in turn; one that refers to another part is named as r:id is
 */
public record XmlElement(
    String name, List<String> attributes, List<XmlElement> children, String text) {
  /** What is found where there is nothing. */
  public static final XmlElement ABSENT = new XmlElement("", List.of(), List.of(), "");

  public boolean exists() {
    return !name.isEmpty();
  }

  public boolean is(String other) {
    return name.equals(other);
  }

  /** Empty if there is none. */
  public String attribute(String key) {
    for (int i = 0; i < attributes.size(); i += 2) {
      if (attributes.get(i).equals(key)) {
        return attributes.get(i + 1);
      }
    }
    return "";
  }

  public int number(String key, int otherwise) {
    String value = attribute(key);
    try {
      return value.isEmpty() ? otherwise : Integer.parseInt(value);
    } catch (NumberFormatException e) {
      return otherwise;
    }
  }

  public boolean isTrue(String key) {
    return List.of("1", "true", "on").contains(attribute(key));
  }

  /** For a switch such as {@code <b/>}, which is on unless its value says otherwise. */
  public boolean isOn() {
    return exists() && (attribute("val").isEmpty() || isTrue("val"));
  }

  /** The first element down a path of names. */
  public XmlElement child(String... path) {
    XmlElement node = this;
    for (String step : path) {
      node = node.all(step).findFirst().orElse(ABSENT);
    }
    return node;
  }

  /** The elements of that name at any depth, but for those inside one another. */
  public Stream<XmlElement> within(String wanted) {
    return children.stream()
        .flatMap(child -> child.is(wanted) ? Stream.of(child) : child.within(wanted));
  }

  public Stream<XmlElement> all(String childName) {
    return children.stream().filter(child -> child.is(childName));
  }
}
