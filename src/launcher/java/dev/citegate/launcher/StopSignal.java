package dev.citegate.launcher;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Takes over the signals that end a process. A shutdown hook would not do: it runs at the same time
 * as those of Payara and of the log, which would stop under the sales in flight.
 */
final class StopSignal {
  private StopSignal() {}

  /** Completes on the first signal. */
  static CompletableFuture<Void> install() {
    var received = new CompletableFuture<Void>();
    // By reflection, since javac's warning about this supported class cannot be suppressed.
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      Runnable complete = () -> received.complete(null);
      MethodHandle run =
          MethodHandles.publicLookup()
              .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
              .bindTo(complete);
      Object onSignal =
          MethodHandleProxies.asInterfaceInstance(
              handler, MethodHandles.dropArguments(run, 0, signal));
      for (String name : List.of("TERM", "INT", "HUP")) {
        signal
            .getMethod("handle", signal, handler)
            .invoke(null, signal.getConstructor(String.class).newInstance(name), onSignal);
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return received;
  }
}
