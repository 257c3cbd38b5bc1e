package dev.citegate.config;

/** A value that must not reach a log through a record's {@code toString}. */
public record Secret(String value) {
  @Override
  public String toString() {
    return "[secret]";
  }
}
