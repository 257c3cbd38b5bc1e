package dev.citegate.extract.html;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.extract.Reading;
import dev.citegate.json.Json;
import dev.citegate.testing.SharedData;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A floor under the figures in docs/measurements.md, on real pages. */
class SavedPagesTest {
  private static final Pattern WORD = Pattern.compile("\\w+", Pattern.UNICODE_CHARACTER_CLASS);

  @Test
  void articlesAreReadNearlyWholeAndWithLittleElse() throws IOException {
    Path folder = SharedData.require("corpora/pages/articles");
    JsonNode gold = Json.MAPPER.readTree(folder.resolve("gold.json"));
    double precision = 0;
    double recall = 0;
    for (Map.Entry<String, JsonNode> page : gold.properties()) {
      Set<List<String>> wanted = phrases(page.getValue().path("text").asString());
      Set<List<String>> found = phrases(Reading.html(load(folder, page.getKey())).bodyText());
      double common = (double) found.stream().filter(wanted::contains).count();
      precision += common / found.size();
      recall += common / wanted.size();
    }
    assertThat(precision / gold.size()).isGreaterThan(0.96);
    assertThat(recall / gold.size()).isGreaterThan(0.96);
  }

  @Test
  void aRealPageInUtf16IsItsTwin() throws IOException {
    Path folder = SharedData.require("corpora/pages/articles");
    JsonNode gold = Json.MAPPER.readTree(folder.resolve("gold.json"));
    for (String id : gold.propertyNames().stream().limit(5).toList()) {
      String page = load(folder, id);
      assertThat(Reading.read(("\uFEFF" + page).getBytes(UTF_16LE), "text/html"))
          .isEqualTo(Reading.html(page));
    }
  }

  private static String load(Path folder, String id) throws IOException {
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(folder.resolve(id + ".html.gz")))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static Set<List<String>> phrases(String text) {
    List<String> words = WORD.matcher(text).results().map(MatchResult::group).toList();
    Set<List<String>> phrases = new HashSet<>();
    for (int i = 0; i + 4 <= words.size(); i++) {
      phrases.add(new ArrayList<>(words.subList(i, i + 4)));
    }
    return phrases;
  }
}
