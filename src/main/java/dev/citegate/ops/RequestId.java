package dev.citegate.ops;

import java.util.HexFormat;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The id of the request that this thread is working for, so that every log line can name it. */
public final class RequestId {
  private static final Pattern WELL_FORMED = Pattern.compile("req_[0-9a-f]{24}");
  private static final ThreadLocal<@Nullable String> CURRENT = new ThreadLocal<>();

  private RequestId() {}

  public static String fresh() {
    var bytes = new byte[12];
    ThreadLocalRandom.current().nextBytes(bytes);
    return "req_" + HexFormat.of().formatHex(bytes);
  }

  public static boolean isWellFormed(String id) {
    return WELL_FORMED.matcher(id).matches();
  }

  public static @Nullable String current() {
    return CURRENT.get();
  }

  /** For code that only ever runs inside a request. */
  public static String required() {
    return Objects.requireNonNull(CURRENT.get(), "No request is in progress");
  }

  /** Null clears it, which a pooled thread must do when its request ends. */
  public static void set(@Nullable String id) {
    if (id == null) {
      CURRENT.remove();
    } else {
      CURRENT.set(id);
    }
  }

  /** Wraps work for another thread so that it runs under this thread's id. */
  public static <T> Callable<T> carriedInto(Callable<T> work) {
    String id = current();
    return () -> {
      set(id);
      try {
        return work.call();
      } finally {
        set(null);
      }
    };
  }
}
