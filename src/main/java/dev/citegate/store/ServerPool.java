package dev.citegate.store;

import dev.citegate.config.InvalidSettingException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.concurrent.Callable;
import javax.naming.InitialContext;
import javax.sql.DataSource;

/**
 * A pool of the server's, used so that it never sees this application's classes. Payara loads a
 * pool's driver through the calling thread's class loader, which would find the WAR's copy before
 * the server's. The pool outlives the WAR, and after a redeployment that copy can neither load a
 * class nor connect.
 */
final class ServerPool {
  private static final ClassLoader OURS = ServerPool.class.getClassLoader();

  private ServerPool() {}

  @SuppressWarnings("BanJNDI") // The name is the operator's setting, never a caller's text.
  static DataSource lookUp(String name) {
    DataSource pool;
    try {
      pool = asServer(() -> (DataSource) InitialContext.doLookup(name));
    } catch (Exception e) {
      throw new InvalidSettingException("DB_JNDI", "must name a JDBC resource of this server");
    }
    return (DataSource)
        Proxy.newProxyInstance(
            OURS,
            new Class<?>[] {DataSource.class},
            (proxy, method, arguments) -> {
              try {
                return asServer(() -> method.invoke(pool, arguments));
              } catch (InvocationTargetException e) {
                throw e.getTargetException();
              }
            });
  }

  private static <T> T asServer(Callable<T> work) throws Exception {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(OURS.getParent());
    try {
      return work.call();
    } finally {
      thread.setContextClassLoader(before);
    }
  }
}
