package dev.citegate.error;

/** Something a buyer should know about one source, such as that it came from the cache. */
public record Warning(String code, String message) {
  public static Warning of(Failure failure) {
    return new Warning(failure.code().name(), failure.getMessage());
  }
}
