package dev.citegate;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SecurityDocumentTest {
  private static final Pattern TEST_NAME = Pattern.compile("`(\\w+(?:Test|IT))(?:\\.(\\w+))?`");

  @Test
  void everyTestThatSecurityMdNamesExists() throws IOException {
    Map<String, Path> sources;
    try (Stream<Path> files = Files.walk(Path.of("src", "test", "java"))) {
      sources =
          files.collect(toMap(file -> file.getFileName().toString(), file -> file, (a, b) -> a));
    }
    List<MatchResult> named =
        TEST_NAME.matcher(Files.readString(Path.of("SECURITY.md"))).results().toList();

    assertThat(named).isNotEmpty();
    for (MatchResult test : named) {
      Path source = sources.get(test.group(1) + ".java");
      assertThat(source).as(test.group()).isNotNull();
      if (test.group(2) != null) {
        assertThat(Files.readString(source).contains("void " + test.group(2) + "("))
            .as(test.group())
            .isTrue();
      }
    }
  }
}
