package dev.citegate.judge.opinion;

import static dev.citegate.model.chat.ChatStandIn.opinion;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.TextRange;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpinionTest {
  private static final String CLAIM = "In 2018 the Tern had 18 cabins.";

  @ParameterizedTest
  @ValueSource(strings = {"%s", "```json\n%s\n```\n", "<think>{Hm}</think>\n%s"})
  void aReplyThatFitsPointsAtSentencesAndWholeWords(String wrapping) {
    String reply = wrapping.formatted(opinion("contradicted", List.of(3, 1, 3), "18"));

    assertThat(Opinion.read(reply, CLAIM, 3))
        .isEqualTo(
            new Opinion(
                Opinion.Kind.CONTRADICTED,
                List.of(2, 0),
                List.of(new TextRange(21, 23)),
                false,
                ""));
  }

  @ParameterizedTest
  @MethodSource
  void anyOtherIsNoOpinion(Object reply) {
    assertThat(Opinion.read(reply.toString(), CLAIM, 3)).isNull();
  }

  static Stream<Object> anyOtherIsNoOpinion() {
    String good = opinion("supported", List.of(1)).toString();
    return Stream.of(
        "",
        "null",
        "supported",
        good.substring(0, good.length() - 1),
        good + good,
        good.replace("[1]", "[\"1\"]"),
        good.replace("\"orders\":[],", ""),
        opinion("true", List.of(1)),
        opinion("supported", List.of()),
        opinion("supported", List.of(0)),
        opinion("supported", List.of(4)),
        opinion("supported", List.of(1), "18"),
        opinion("contradicted", List.of(1)),
        opinion("contradicted", List.of(1), ""),
        opinion("contradicted", List.of(1), "20 cabins"));
  }
}
