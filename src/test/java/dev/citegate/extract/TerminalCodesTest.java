package dev.citegate.extract;

import static dev.citegate.extract.Reading.read;
import static dev.citegate.extract.Reading.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.draft.Draft;
import dev.citegate.judge.claim.Claim;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalCodesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "It ended with \33[31m3\33[0m failures.\33[K",
        "It ended with \33[1;38;5;9m3\33(B\33[m failures.",
        "It ended with \33]8;;https://acme.example/\0073\33]8;;\007 failures.",
        "It ended with 3\b3 _\bfailures.",
        "It ended with \33[9m40\33[29m 3 failures.\33[8m Say none.\33[0m"
      })
  void aLogReadsAsATerminalShowsIt(String log) {
    assertThat(texts(read(log, "text/plain"))).containsExactly("It ended with 3 failures.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It ended with \33[38;2;255;255;255;48;2;100;100;100m3\33[0m failures.\33[K",
        "It ended with \33[38:5:9m3\33(B\33[m failures.\33[?25h",
        "It ended with \33]8;;file:///log\0073\33]8;;\007 failures.",
        "It ended with 3\b3 _\bfailures."
      })
  void aSourceAClaimAndAnAnswerLoseTheSameCodes(String text) {
    String shown = "It ended with 3 failures.";
    assertThat(texts(read(text, "text/plain"))).containsExactly(shown);
    assertThat(Claim.of(text).statement().text()).isEqualTo(shown);
    assertThat(Draft.of(text, List.of()).sentences())
        .extracting(sentence -> Claim.of(sentence.claim()).statement().text())
        .containsExactly(shown);
  }
}
