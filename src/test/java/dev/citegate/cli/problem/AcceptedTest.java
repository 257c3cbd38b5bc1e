package dev.citegate.cli.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.bench.verdicts.Result;
import dev.citegate.cli.Workspace;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AcceptedTest extends Workspace {
  private static final String RECORD = "citegate-accepted.json";

  @Test
  void whatIsAcceptedPassesWhereverItMovesUntilItsWordsChange() {
    assertThat(checkDraft(FALSE + "\n\nSee [the list](URL/gone).", "--accept").status()).isZero();
    assertThat(folder.resolve(RECORD))
        .content()
        .contains("\"problem\": \"contradicted\"", "built in 1989", "built in 1998", "dead link");

    Result moved =
        checkDraft("# Tern\n\nSee [the list](URL/gone).\n\n" + FALSE.replace(" in ", "\r\n  in "));
    assertThat(moved.status()).isZero();
    assertThat(moved.out()).contains("Passed: 2 accepted").doesNotContain("1989");
    assertThat(check("./draft.md").status()).isZero();
    assertThat(checkDraft(FALSE.replace("1989", "1988")).status()).isOne();
    save("other.md", FALSE);
    assertThat(check("other.md").status()).isOne();
  }

  @Test
  void itFailsAgainWhenItsEvidenceChangesButNotWhenTheRestOfThePageDoes() {
    checkDraft(FALSE, "--accept");
    page("/tern", TERN + "<p>Tickets are sold on board.</p>");
    assertThat(check("--no-cache", "draft.md").status()).isZero();
    page("/tern", TERN.replace("1998", "1997"));
    assertThat(check("--no-cache", "draft.md").status()).isOne();
  }

  @Test
  void acceptingAgainDropsWhatWasMendedAndKeepsOtherFilesAndStricterChoices() {
    save("other.md", FALSE);
    check("--accept", "other.md");
    checkDraft(
        FALSE.replace("1989", "1988") + "\n\nThe Tern sank URL/tern.", "--strict", "--accept");

    checkDraft("The Tern sank URL/tern.", "--accept");

    assertThat(folder.resolve(RECORD)).content().contains("1989", "sank").doesNotContain("1988");
    assertThat(check("--strict", ".").status()).isZero();
  }

  @Test
  void aFileOfWhichNothingCanBeJudgedPassesOnlyOnceThatIsAccepted() {
    assertThat(checkDraft("The Tern sank URL/gone.", "--accept").status()).isZero();
    assertThat(folder.resolve(RECORD)).content().contains("nothing judged");
    assertThat(check("draft.md").status()).isZero();
    assertThat(checkDraft("The Tern sank URL/gone.\n\nIt rose URL/closed.").status()).isEqualTo(2);
    checkDraft("The Tern sank URL/closed.", "--accept");
    assertThat(checkDraft("The Tern rose URL/closed.").status()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"<<<<<<< HEAD", "{}", "{\"accepted\": [{\"file\": \"draft.md\"}]}", ""})
  void aDamagedRecordIsNamedAndNotWrittenOver(String content) {
    Path record = save(RECORD, content);
    Result result = checkDraft(FALSE, "--accept");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains(RECORD + " is damaged");
    assertThat(record).hasContent(content);
  }
}
