package dev.citegate.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalLinksTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "The Tern was [built in 1998](notes.md).",
        "The Tern was built in 1998 ([notes](<notes.md> \"The notes\")).",
        "The Tern was built in 1998 [1].\n\n[1]: notes.md",
        "The Tern was built in 1998 [1].\r\n\r\n[1]: <notes.md> 'The notes'\r\n",
        "The Tern was [built in 1998][n].\n\n[n]: notes.md",
        "The Tern was built in 1998.[^a]\n\n[^a]: notes.md",
        "The Tern was built in 1998.[^a]\n\n[^a]: [The yard's notes](notes.md)",
        "The Tern was built in 1998 [1].\n\n## Sources\n\n1. [The yard's notes](notes.md)",
        "The Tern was <a href=\"notes.md\">built in 1998</a>.",
        "<!doctype html><p>The Tern was <a href=\"notes.md\">built in 1998</a>.</p>"
      })
  void aFileIsCitedInEachWayThatAPageIs(String text) {
    Draft draft = read(text);

    assertThat(draft.sources()).map(each -> each.reference().url()).containsExactly("./notes.md");
    assertThat(draft.cited())
        .map(DraftSentence::claim)
        .containsExactly("The Tern was built in 1998.");
    assertThat(draft.cited().getFirst().sourceIndexes()).containsExactly(0);
    assertThat(draft.limitations()).isEmpty();
    assertThat(Draft.of(text, List.of()).sources())
        .noneMatch(each -> each.reference().url() != null);
  }

  @Test
  void codePicturesAndNotesOfOneWordCiteNoFile() {
    assertThat(
            read("Type `[a](a.md)` here.[^1]\n\n![Hull](b.md)\n\n```\n[1]: c.md\n```\n\n[^1]: Ibid.")
                .sources())
        .isEmpty();
  }

  private static Draft read(String text) {
    return Draft.read(
        text.getBytes(UTF_8), "draft", link -> "./" + link, Deadline.after(Duration.ofMinutes(1)));
  }
}
