package dev.citegate.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.testing.Node;
import dev.citegate.testing.Programs;
import dev.citegate.testing.TestPostgres;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A start that cannot work ends non-zero, with one line that says why. */
class BadStartIT {
  @TempDir Path folder;

  @Test
  void aShortSecretIsNamedAndNotRepeated() {
    assertThat(refusal("BACKEND_AUTH_SECRET", "tiny-secret"))
        .contains("BACKEND_AUTH_SECRET", "16 or more")
        .doesNotContain("tiny-secret");
  }

  @Test
  void aSettingThatOnlyTheDeployedServiceChecksIsNamedToo() {
    assertThat(refusal("CDP_API_KEY_ID", "id", "CDP_API_KEY_SECRET", "hunter2"))
        .contains("CDP_API_KEY_SECRET must be");
  }

  @Test
  void aBusyPortIsNamed() throws IOException {
    try (var busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertThat(refusal("PORT", "" + busy.getLocalPort()))
          .contains("Cannot listen on 127.0.0.1:" + busy.getLocalPort(), "PORT");
    }
  }

  @Test
  void anOldJdkIsNoJdk() throws IOException {
    Path old = Files.createDirectories(folder.resolve("jdk-17/bin"));
    Files.writeString(old.resolveSibling("release"), "JAVA_VERSION=\"17.0.15\"\n");
    Files.createSymbolicLink(old.resolve("java"), Programs.require("false"));

    assertThat(
            refusal(
                "JAVA_HOME", old.getParent().toString(),
                "JDK_FOLDERS", folder.toString(),
                "PATH", old + ":" + System.getenv("PATH")))
        .contains("No JDK 21 or newer");
  }

  @Test
  void anUnreachableDatabaseIsNamed() {
    assertThat(refusal("DB_URL", "jdbc:postgresql://127.0.0.1:1/none?password=hunter2"))
        .contains("DB_URL", "refused")
        .doesNotContain("hunter2");
  }

  @Test
  void aMalformedDatabaseUrlIsNotRepeated() {
    assertThat(refusal("DB_URL", "jdbc:postgresql://me:hunter2@127.0.0.1/none"))
        .contains("DB_URL")
        .doesNotContain("hunter2");
  }

  @Test
  void baseNeedsAnExternalDatabase() {
    assertThat(refusal("X402_NETWORK", "eip155:8453")).contains("DB_URL must be set on Base");
    assertThat(folder.resolve("data/postgres")).doesNotExist();
  }

  @Test
  void aDataFolderThatCannotBeMadeIsNamed() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertThat(refusal("DATA_DIR", file.toString())).contains("Cannot write to " + file);
  }

  @Test
  void aFailedDeploymentDoesNotLeavePayaraRunning() throws SQLException {
    String url = TestPostgres.newDatabaseUrl();
    try (var connection = DriverManager.getConnection(url);
        var statement = connection.createStatement()) {
      statement.execute("create table somebody_elses (id int)");
    }
    assertThat(refusal("DB_URL", url)).contains("did not deploy", "non-empty schema");
  }

  private String refusal(String... overrides) {
    Map<String, String> usual =
        TestSettings.environment(
            "DB_URL",
            "",
            "DATA_DIR",
            folder.resolve("data").toString(),
            "PORT",
            "" + Node.freePort(),
            "JAVA_OPTS",
            Programs.QUICK_JVM);
    Programs.Result result =
        Programs.finish(Programs.builder(TestSettings.with(usual, overrides), "./run", "serve"));

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.output()).doesNotContain("hunter2", "tiny-secret");
    assertThat(result.errors()).hasLineCount(1).startsWith("citegate: ");
    return result.errors();
  }
}
