package dev.citegate.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.judge.Pages;
import dev.citegate.model.onnx.RealModels;
import dev.citegate.testing.SharedData;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** One answer about two real news pages, in the styles of several assistants. */
@Tag("slow")
class AssistantStylesTest {
  private static final String WEWORK =
      "06e5123e4ef7cfb4533250dc45d1e03d0838fc66223f45c583c4d12f48b4da85";
  private static final String MOURINHO =
      "921019755f4a96ac4abf9dbcb4ef9d5ac202624a542d5ea70912330aa6fcc71f";

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        Here's what happened:

        - **WeWork** is being investigated by the New York State Attorney General. ([biz.example](https://biz.example/a))
        - It went ahead with its IPO on September 30. ([biz.example](https://biz.example/a))
        - **Mourinho** has won 25 senior trophies. ([Sport News](https://sport.example/b))
        """,
        """
        ## Summary
        WeWork is being investigated by the New York State Attorney General[1]. It went ahead with its IPO on September 30[1][2].

        Mourinho has won 25 senior trophies[2].

        Citations:
        [1] https://biz.example/a
        [2] https://sport.example/b
        """,
        """
        WeWork is [being investigated](https://biz.example/a) by the New York State
        Attorney General. It went ahead with its IPO on September 30.[^ipo]

        | Manager | Senior trophies won | Source |
        |---|---|---|
        | Mourinho | 25 | <https://sport.example/b> |

        [^ipo]: Business News, https://biz.example/a.
        """,
        """
        WeWork is being investigated by the New York State Attorney General【1†source】. It went ahead with its IPO on September 30【1†L12-L14】.
        Mourinho has won 25 senior trophies.² Let me know if you’d like more!
        """
      })
  void theStyleChangesNoVerdict(String answer) throws IOException {
    try (var shop = new Shop(RealModels.judge())) {
      JsonNode report =
          shop.answer(
              answer,
              page(shop, "https://biz.example/a", WEWORK),
              page(shop, "https://sport.example/b", MOURINHO));

      assertThat(report.get("sentences").values())
          .map(sentence -> sentence.get("status").asString())
          .filteredOn(status -> !status.equals("uncited"))
          .as(report.toPrettyString())
          .containsExactly("supported", "contradicted", "supported");
      assertThat(report.get("sources")).hasSize(2);
    }
  }

  private static String page(Shop shop, String url, String id) throws IOException {
    try (InputStream in =
        new GZIPInputStream(
            Files.newInputStream(
                SharedData.require("corpora/pages/articles/" + id + ".html.gz")))) {
      return shop.page(url, Pages.html(new String(in.readAllBytes(), UTF_8)));
    }
  }
}
