package dev.citegate.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.citegate.testing.Programs;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Which temporary folder each command gives its JVM, when the usual one is mounted read-only or
 * noexec. The mount exists only for that command. {@link PackageIT} serves from the other folder.
 */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class TempFolderIT {
  @TempDir Path folder;

  private Path usual;

  @BeforeEach
  void requireMounts() throws IOException {
    usual = Files.createDirectory(folder.resolve("temp"));
    assumeTrue(mounted("rw", Map.of(), "true").status() == 0, "mount namespaces are forbidden");
  }

  @ParameterizedTest
  @CsvSource({"serve, ro", "serve, noexec", "doctor, noexec", "check, noexec"})
  void theDataFolderStandsIn(String command, String option) {
    Path data = folder.resolve("my data");

    assertThat(run(command, option, data).errors())
        .contains("java.io.tmpdir = " + data.resolve("tmp") + "\n");
    assertThat(data.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void aSoundOneIsKept() {
    assertThat(run("doctor", "rw", folder.resolve("data")).errors())
        .contains("java.io.tmpdir = " + usual + "\n");
    assertThat(folder.resolve("data")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"serve, ro, 1", "serve, noexec, 1", "doctor, noexec, 1", "check, ro, 2"})
  void withNoFolderThatWillDoItSaysSoInOneLine(String command, String option, int status) {
    Programs.Result result = run(command, option, usual.resolve("data"));

    assertThat(result.status()).isEqualTo(status);
    assertThat(result.errors())
        .hasLineCount(1)
        .startsWith("citegate: Neither " + usual)
        .contains("DATA_DIR");
  }

  /** The JVM prints its properties, and the program stops at once, on a bad setting or no file. */
  private Programs.Result run(String command, String option, Path data) {
    return mounted(
        option,
        TestSettings.environment(
            "DATA_DIR",
            data.toString(),
            "JAVA_TOOL_OPTIONS",
            "-Djava.io.tmpdir=" + usual,
            "JDK_JAVA_OPTIONS",
            "-XshowSettings:properties",
            "PORT",
            "none"),
        "bash target/home/run " + command);
  }

  private Programs.Result mounted(String option, Map<String, String> settings, String command) {
    return Programs.finish(
        Programs.builder(
            settings,
            Programs.require("unshare").toString(),
            "--map-root-user",
            "--mount",
            "sh",
            "-c",
            "mount -t tmpfs -o \"$1\" none \"$2\" && exec " + command,
            "sh",
            option,
            usual.toString()));
  }
}
