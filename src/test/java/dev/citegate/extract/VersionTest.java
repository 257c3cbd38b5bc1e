package dev.citegate.extract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.Failure;
import dev.citegate.hash.Sha256;
import dev.citegate.json.Json;
import dev.citegate.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The cache keeps documents by {@link Extractor#VERSION}, so a change to what a file gives must
 * raise it. The record has a digest for each sample. Under a higher version, this test rewrites it.
 */
class VersionTest {
  private static final Path RESOURCES = Path.of("src/test/resources/extract");

  @Test
  void ourSamplesReadAsTheyDidUnderThisVersion() throws IOException {
    check(RESOURCES.resolve("samples"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cases/reading", "cases/samples"})
  void soDoTheSharedOnes(String folder) throws IOException {
    check(SharedData.require(folder));
  }

  private static void check(Path folder) throws IOException {
    List<String> now = new ArrayList<>(List.of(Extractor.VERSION));
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        now.add(Sha256.hex(read(file)).substring(0, 16) + " " + file.getFileName());
      }
    }
    Path record =
        RESOURCES.resolve(
            folder.getParent().getFileName() + "-" + folder.getFileName() + ".digests");
    List<String> recorded = Files.exists(record) ? Files.readAllLines(record) : List.of("0");
    if (Integer.parseInt(recorded.getFirst()) < Integer.parseInt(Extractor.VERSION)) {
      Files.write(record, now);
    }
    assertThat(now)
        .as(
            "Raise Extractor.VERSION if it is not yet raised, run this again, and commit %s",
            record)
        .containsAll(recorded);
  }

  private static String read(Path file) throws IOException {
    try {
      String type =
          file.toString().endsWith(".html")
              ? "text/html"
              : file.toString().endsWith(".md") ? "text/markdown" : null;
      Extraction extraction = Reading.extract(Files.readAllBytes(file), type);
      return extraction instanceof Extraction.Read(var document)
          ? Json.MAPPER.writeValueAsString(
              List.of(
                  document.passages(),
                  document.warnings(),
                  String.valueOf(document.metadata().title())))
          : extraction.toString();
    } catch (Failure refusal) {
      return refusal.getMessage();
    }
  }
}
