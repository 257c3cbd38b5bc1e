package dev.citegate.model.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Parallel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFolderTest {
  private static final ModelFile FILE =
      new ModelFile(
          "maker/model",
          "rev",
          "weights",
          3,
          "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");

  @TempDir Path folder;
  private HttpServer hub;
  private volatile String served = "abc";

  @BeforeEach
  void startHub() throws IOException {
    hub = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    hub.createContext(
        "/maker/model/resolve/rev/weights",
        exchange -> {
          exchange.getResponseHeaders().add("Location", "/storage");
          exchange.sendResponseHeaders(302, -1);
          exchange.close();
        });
    hub.createContext(
        "/storage",
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          exchange.getResponseBody().write(served.getBytes(UTF_8));
          exchange.close();
        });
    hub.start();
  }

  @AfterEach
  void stopHub() {
    hub.stop(0);
  }

  @Test
  void severalNodesMayDownloadOneFileAtOnce() {
    List<Path> paths = Parallel.map(List.of(1, 2, 3, 4), node -> download());
    assertThat(paths).allSatisfy(path -> assertThat(path).hasContent("abc"));
    assertThat(folder.resolve("maker/model").toFile().list()).containsExactly("weights");
  }

  @Test
  void aDownloadWithAnotherHashIsNotKept() {
    served = "abd";
    assertThatThrownBy(this::download).hasMessageContaining("another SHA-256");
    assertThat(folder.resolve("maker/model")).isEmptyDirectory();
  }

  @Test
  void aDamagedFileIsReplacedAndAnAbandonedDownloadRemoved() throws IOException {
    place("weights", "ab");
    Path abandoned =
        Files.setLastModifiedTime(place("weights.1.part", "a"), FileTime.fromMillis(0));
    assertThat(download()).hasContent("abc");
    assertThat(abandoned).doesNotExist();
  }

  @Test
  void aFolderFilledByHandWorksOffline() throws IOException {
    Path placed = place("weights", "abc");
    assertThat(offline().get(FILE)).isEqualTo(placed);
  }

  @Test
  void aWrongFileIsNamedWhenItCannotBeReplaced() throws IOException {
    Path placed = place("weights", "other");
    assertThatThrownBy(() -> offline().get(FILE))
        .hasMessageStartingWith(placed + " has the wrong SHA-256");
  }

  private Path download() {
    try {
      return new ModelFolder(folder, URI.create("http://127.0.0.1:" + hub.getAddress().getPort()))
          .get(FILE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ModelFolder offline() {
    return new ModelFolder(folder, URI.create(TestSettings.CLOSED_PORT));
  }

  private Path place(String name, String content) throws IOException {
    return Files.writeString(
        Files.createDirectories(folder.resolve("maker/model")).resolve(name), content);
  }
}
