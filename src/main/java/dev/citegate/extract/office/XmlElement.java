package dev.citegate.extract.office;

import java.util.List;
import java.util.stream.Stream;

/**
 * An XML element. Names have no prefix, so that the strict and the usual form of a file read alike.
 *
 * @param attributes names and values in turn; one that refers to another part is named as r:id is
 */
record XmlElement(String name, List<String> attributes, List<XmlElement> children, String text) {
  /** What is found where there is nothing. */
  static final XmlElement ABSENT = new XmlElement("", List.of(), List.of(), "");

  boolean exists() {
    return !name.isEmpty();
  }

  boolean is(String other) {
    return name.equals(other);
  }

  /** Empty if there is none. */
  String attribute(String key) {
    for (int i = 0; i < attributes.size(); i += 2) {
      if (attributes.get(i).equals(key)) {
        return attributes.get(i + 1);
      }
    }
    return "";
  }

  int number(String key, int otherwise) {
    String value = attribute(key);
    try {
      return value.isEmpty() ? otherwise : Integer.parseInt(value);
    } catch (NumberFormatException e) {
      return otherwise;
    }
  }

  boolean isTrue(String key) {
    return List.of("1", "true", "on").contains(attribute(key));
  }

  /** For a switch such as {@code <b/>}, which is on unless its value says otherwise. */
  boolean isOn() {
    return exists() && (attribute("val").isEmpty() || isTrue("val"));
  }

  /** The first element down a path of names. */
  XmlElement child(String... path) {
    XmlElement node = this;
    for (String step : path) {
      node = node.all(step).findFirst().orElse(ABSENT);
    }
    return node;
  }

  Stream<XmlElement> all(String childName) {
    return children.stream().filter(child -> child.is(childName));
  }
}
