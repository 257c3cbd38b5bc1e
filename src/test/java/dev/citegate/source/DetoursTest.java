package dev.citegate.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.fetch.url.WebUrl;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetoursTest {
  @ParameterizedTest
  @CsvSource({
    "short.example/a1 acme.example/, false",
    "acme.example/blog blog.acme.example/, false",
    "doi.example/10.1000/a/b acme.example/, false",
    "acme.example/tern acme.example/ acme.example/tern, false",
    "acme.example/human-resources acme.example/hr/, false",
    "pages.example/tern/index.html tern.example/, false",
    "acme.example/docs/auth acme.example/docs/login, false",
    "acme.example/de/tern acme.example/de/, true",
    "acme.example/tern acme.example/fr-ca/, true",
    "acme.example/tern www.acme.example/, true",
    "short.example/a1 acme.example/tern acme.example/, true",
    "acme.example/tern acme.example/ acme.example/portal/start, true",
    "old.example/news/2019/tern new.example/, true"
  })
  void onlyAPageThatGivesWayToAHomePageIsGone(String way, boolean gone) {
    var urls = Arrays.stream(way.split(" ")).map(url -> WebUrl.parse("https://" + url)).toList();
    assertThat(Detours.along(urls, Map.of(), null).isPresent()).isEqualTo(gone);
  }
}
