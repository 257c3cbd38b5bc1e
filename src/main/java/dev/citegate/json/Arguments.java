package dev.citegate.json;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Reads a caller's JSON object strictly, collecting every fault with its path. A faulty field reads
 * as an empty value, and {@link #read} then refuses the whole request.
 */
public final class Arguments {
  private static final int MAX_ISSUES = 20;
  private static final int MAX_ECHOED_NAME = 64;

  /** One fault, and the field that has it. */
  public record Issue(String path, String message) {}

  private final JsonNode object;
  private final String prefix;
  private final List<Issue> issues;
  private final List<String> known = new ArrayList<>();
  private boolean open;

  private Arguments(JsonNode object, String prefix, List<Issue> issues) {
    this.object = object;
    this.prefix = prefix;
    this.issues = issues;
  }

  /**
   * Fails with {@code INVALID_REQUEST} on any fault, or on a field that the reader did not ask for.
   */
  public static <T> T read(JsonNode body, Function<Arguments, T> reader) {
    if (!body.isObject()) {
      throw invalid("body", "must be a JSON object");
    }
    var issues = new ArrayList<Issue>();
    T value = new Arguments(body, "", issues).readAll(reader);
    if (!issues.isEmpty()) {
      throw invalid(issues);
    }
    return value;
  }

  public static Failure invalid(String path, String message) {
    return invalid(List.of(new Issue(path, message)));
  }

  /** Required, trimmed, and of 1 to {@code maxLength} characters. */
  public String text(String name, int maxLength) {
    return text(field(name), name, maxLength);
  }

  /** Null when absent, null or blank. */
  public @Nullable String optionalText(String name, int maxLength) {
    JsonNode node = field(name);
    return isAbsent(node) || (node.isString() && node.asString().isBlank())
        ? null
        : text(node, name, maxLength);
  }

  /** As {@link #text(String, int)}, but not trimmed, for a text that offsets will point into. */
  public String exactText(String name, int maxLength) {
    JsonNode node = field(name);
    return text(node, name, maxLength).isEmpty() ? "" : node.asString();
  }

  /** One of the allowed words, in any letter case; {@code usual} when absent. */
  public String choice(String name, List<String> allowed, String usual) {
    JsonNode node = field(name);
    for (String each : allowed) {
      if (node.isString() && each.equalsIgnoreCase(trim(node.asString()))) {
        return each;
      }
    }
    if (!isAbsent(node)) {
      reject(name, "must be " + String.join(" or ", allowed));
    }
    return usual;
  }

  public @Nullable Integer optionalInteger(String name, int min) {
    JsonNode node = field(name);
    if (isAbsent(node)) {
      return null;
    }
    if (node.isNumber()
        && node.canConvertToInt()
        && node.canConvertToExactIntegral()
        && node.intValue() >= min) {
      return node.intValue();
    }
    reject(name, "must be a whole number from " + min + " to " + Integer.MAX_VALUE);
    return null;
  }

  public double number(String name, int min, int max) {
    JsonNode node = field(name);
    double value = node.isNumber() ? node.numberValue().doubleValue() : Double.NaN;
    if (value >= min && value <= max) {
      return value;
    }
    reject(name, isAbsent(node) ? "is required" : "must be a number from " + min + " to " + max);
    return 0;
  }

  /** A required array of one or more texts, each read as by {@link #text(String, int)}. */
  public List<String> texts(String name, int maxLength) {
    var texts = new ArrayList<String>();
    for (JsonNode item : array(name, "strings")) {
      texts.add(text(item, name + "[" + texts.size() + "]", maxLength));
    }
    return List.copyOf(texts);
  }

  /** A required array of one to {@code maxItems} objects. */
  public <T> List<T> objects(String name, int maxItems, Function<Arguments, T> reader) {
    return objects(name, array(name, "objects"), maxItems, reader);
  }

  /** Empty when absent. A string among the items is short for an object with that one field. */
  public <T> List<T> optionalObjects(
      String name, String fieldOfAString, int maxItems, Function<Arguments, T> reader) {
    JsonNode node = field(name);
    if (!node.isArray() && !isAbsent(node)) {
      reject(name, "must be an array");
      return List.of();
    }
    List<JsonNode> items =
        node.valueStream()
            .limit(maxItems + 1L)
            .map(item -> item.isString() ? Json.object().set(fieldOfAString, item) : item)
            .toList();
    return objects(name, items, maxItems, reader);
  }

  /** A label that may be written as a string or as a whole number. Null when absent. */
  public @Nullable String optionalLabel(String name, int maxLength) {
    return object.path(name).isIntegralNumber()
        ? field(name).asString()
        : optionalText(name, maxLength);
  }

  /** A required whole number. */
  public int integer(String name, int min) {
    Integer value = optionalInteger(name, min);
    if (value == null) {
      reject(name, "is required");
    }
    return value == null ? min : value;
  }

  /** A required array of one or more whole numbers, each from 0 and below {@code limit}. */
  public List<Integer> indexes(String name, int limit) {
    List<JsonNode> items = array(name, "whole numbers");
    if (items.stream()
        .allMatch(item -> item.isInt() && item.asInt() >= 0 && item.asInt() < limit)) {
      return items.stream().map(JsonNode::asInt).distinct().toList();
    }
    reject(name, "must have only whole numbers from 0 and below " + limit);
    return List.of();
  }

  /** Lets the object have fields that the reader did not ask for. */
  public void allowOtherFields() {
    open = true;
  }

  /** Records a fault that only the reader can see. A field keeps its first fault. */
  public void reject(String name, String message) {
    String path = prefix + name;
    if (issues.size() < MAX_ISSUES
        && issues.stream().noneMatch(issue -> issue.path().equals(path))) {
      issues.add(new Issue(path, message));
    }
  }

  private <T> List<T> objects(
      String name, List<JsonNode> items, int maxItems, Function<Arguments, T> reader) {
    if (items.size() > maxItems) {
      reject(name, "must have at most " + maxItems + " items");
      return List.of();
    }
    var values = new ArrayList<T>();
    for (int i = 0; i < items.size(); i++) {
      String path = name + "[" + i + "]";
      if (items.get(i).isObject()) {
        values.add(new Arguments(items.get(i), prefix + path + ".", issues).readAll(reader));
      } else {
        reject(path, "must be an object");
      }
    }
    return List.copyOf(values);
  }

  private <T> T readAll(Function<Arguments, T> reader) {
    T value = reader.apply(this);
    for (String name : object.propertyNames()) {
      if (!open && !known.contains(name)) {
        reject(
            name.substring(0, Math.min(name.length(), MAX_ECHOED_NAME)),
            "is not a known field; the fields are " + String.join(", ", known));
      }
    }
    return value;
  }

  private JsonNode field(String name) {
    known.add(name);
    return object.path(name);
  }

  private String text(JsonNode node, String path, int maxLength) {
    if (!node.isString()) {
      reject(path, node.isMissingNode() ? "is required" : "must be a string");
      return "";
    }
    String text = trim(node.asString());
    if (text.isEmpty()) {
      reject(path, "must not be empty");
    } else if (text.codePointCount(0, text.length()) > maxLength) {
      reject(path, "must have at most " + maxLength + " characters");
    }
    return text;
  }

  private List<JsonNode> array(String name, String of) {
    JsonNode node = field(name);
    if (node.isArray() && !node.isEmpty()) {
      return List.copyOf(node.values());
    }
    reject(name, node.isMissingNode() ? "is required" : "must be an array of one or more " + of);
    return List.of();
  }

  /** Pasted text often ends in a no-break or zero-width space, which {@code strip} keeps. */
  private static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isPadding(text.charAt(start))) {
      start++;
    }
    while (start < end && isPadding(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isPadding(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF';
  }

  private static boolean isAbsent(JsonNode node) {
    return node.isMissingNode() || node.isNull();
  }

  private static Failure invalid(List<Issue> issues) {
    Issue first = issues.getFirst();
    return new Failure(ErrorCode.INVALID_REQUEST, first.path() + " " + first.message() + ".")
        .withDetails(Map.of("issues", issues));
  }
}
