package dev.citegate.model.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Starts ONNX Runtime so that it neither reports home nor outlives an undeployed application. */
final class OnnxEngine {
  private static final Logger LOG = Logger.getLogger(OnnxEngine.class.getName());

  private OnnxEngine() {}

  static OrtEnvironment start() throws IOException {
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    // A new thread inherits this, which tells the runtime's hook from everyone else's.
    ClassLoader marker = new ClassLoader(own) {};
    thread.setContextClassLoader(marker);
    try {
      OrtEnvironment environment = OrtEnvironment.getEnvironment();
      environment.setTelemetry(false);
      // The runtime's exit hook would keep every deployment's classes and library loaded for good.
      shutdownHooks().stream()
          .filter(hook -> marker.equals(hook.getContextClassLoader()))
          .forEach(Runtime.getRuntime()::removeShutdownHook);
      return environment;
    } catch (OrtException | LinkageError e) {
      throw new IOException("ONNX Runtime does not start on this machine (" + e + ")", e);
    } finally {
      thread.setContextClassLoader(own);
    }
  }

  /** The JDK has no API for this. Payara opens the package; elsewhere nothing is redeployed. */
  private static List<Thread> shutdownHooks() {
    try {
      Class<?> registry = Class.forName("java.lang.ApplicationShutdownHooks");
      Field field = registry.getDeclaredField("hooks");
      field.setAccessible(true);
      synchronized (registry) {
        Collection<?> hooks = field.get(null) instanceof Map<?, ?> map ? map.keySet() : List.of();
        return hooks.stream().map(Thread.class::cast).toList();
      }
    } catch (ReflectiveOperationException | InaccessibleObjectException e) {
      LOG.log(Level.FINE, "ONNX Runtime's exit hook stays registered.", e);
      return List.of();
    }
  }
}
