package dev.citegate.launcher;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Runs {@link SettingsCheck} beside the WAR's classes, in a loader of its own. On this JVM's class
 * path they would leak into the server.
 */
final class Preflight {
  private Preflight() {}

  @SuppressWarnings("unchecked")
  static void check(Home home, Map<String, String> settings) throws IOException {
    try (var loader = new URLClassLoader(classPath(home), ClassLoader.getPlatformClassLoader())) {
      var check =
          (Function<Map<String, String>, Optional<String>>)
              loader
                  .loadClass("dev.citegate.launcher.SettingsCheck")
                  .getConstructor()
                  .newInstance();
      Optional<String> problem = check.apply(settings);
      if (problem.isPresent()) {
        throw new StartFailure(problem.get());
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static URL[] classPath(Home home) throws IOException {
    var classPath = new ArrayList<URL>();
    classPath.add(home.app().resolve("WEB-INF/classes").toUri().toURL());
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(home.app().resolve("WEB-INF/lib"))) {
      for (Path jar : jars) {
        classPath.add(jar.toUri().toURL());
      }
    }
    classPath.add(home.launcher().toUri().toURL());
    return classPath.toArray(URL[]::new);
  }
}
