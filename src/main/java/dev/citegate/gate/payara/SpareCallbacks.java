package dev.citegate.gate.payara;

import org.jspecify.annotations.Nullable;

/**
 * Keeps a harmless fault of Payara's out of the log. When the end of a body comes with its last
 * bytes, Payara starts two tasks to tell an {@code Upload}. The first tells it both things. The
 * second has nothing to do, and throws if the reply has been sent before it runs.
 */
final class SpareCallbacks implements Thread.UncaughtExceptionHandler, AutoCloseable {
  private static final String TASK = "org.apache.catalina.connector.InputBuffer$ReadHandlerImpl";

  private final Thread.@Nullable UncaughtExceptionHandler others =
      Thread.getDefaultUncaughtExceptionHandler();

  static SpareCallbacks silence() {
    var handler = new SpareCallbacks();
    Thread.setDefaultUncaughtExceptionHandler(handler);
    return handler;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable fault) {
    if (isSpare(thread, fault)) {
      return;
    }
    if (others != null) {
      others.uncaughtException(thread, fault);
    } else {
      // As the JVM does with no handler.
      System.err.print("Exception in thread \"" + thread.getName() + "\" ");
      fault.printStackTrace();
    }
  }

  @Override
  public void close() {
    if (equals(Thread.getDefaultUncaughtExceptionHandler())) {
      Thread.setDefaultUncaughtExceptionHandler(others);
    }
  }

  /** The JVM leaves out the trace of an exception that is thrown often. */
  private static boolean isSpare(Thread thread, Throwable fault) {
    StackTraceElement[] trace = fault.getStackTrace();
    return fault instanceof NullPointerException
        && thread.getName().startsWith("glassfish-web-async-thread")
        && (trace.length == 0 || trace[0].getClassName().equals(TASK));
  }
}
