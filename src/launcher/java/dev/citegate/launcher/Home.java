package dev.citegate.launcher;

import java.nio.file.Path;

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
}
