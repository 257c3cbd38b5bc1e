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

/** The folder that the build lays out and the package ships. It is only read. */
record Home(Path root) {
  /** The WAR, unpacked. */
  Path app() {
    return root.resolve("app");
  }

  /** This launcher and Payara's boot classes, with the rest of Payara as its class path. */
  Path launcher() {
    return libraries().resolve("citegate-launcher.jar");
  }

  Path libraries() {
    return root.resolve("lib");
  }

  Path payaraFile(String name) {
    return root.resolve("payara").resolve(name);
  }

  /**
   * Runs {@link SettingsCheck} beside the WAR's classes, in a loader of its own. On this JVM's
   * class path they would leak into the server.
   */
  @SuppressWarnings("unchecked")
  void checkSettings(Map<String, String> settings) throws IOException {
    var classPath = new ArrayList<URL>();
    classPath.add(app().resolve("WEB-INF/classes").toUri().toURL());
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(app().resolve("WEB-INF/lib"))) {
      for (Path jar : jars) {
        classPath.add(jar.toUri().toURL());
      }
    }
    classPath.add(launcher().toUri().toURL());
    try (var loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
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
}
