package dev.citegate.judge.retrieve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.judge.Pages;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.retrieve.Shortlist.Candidate;
import dev.citegate.model.onnx.RealModels;
import java.util.List;
import org.junit.jupiter.api.Test;

class GathererTest {
  @Test
  void theBestSentenceKeepsWhatItRefersToWhenWeakerMatchesWouldFillTheRoom() {
    String claim = "A label may contain only letters.";
    String weaker =
        "<p>A label file may contain "
            + "one more thing and ".repeat(11)
            + "nothing else at %s.</p>";
    String body =
        "<p>The first field gives its tag. This may contain only letters.</p>"
            + weaker.formatted("all")
            + weaker.formatted("last");
    try (var analyzers = new Analyzers()) {
      var page = new Page(Pages.article("Manual", body), "", analyzers, Pages.ampleTime());
      List<Match> matches = page.search(claim);
      List<Candidate> shortlist =
          matches.stream().map(match -> new Candidate(match, 0, 0)).toList();

      assertThat(
              Gatherer.gather(Claim.of(claim), matches, shortlist, RealModels.models().reader())
                  .text())
          .contains("The first field gives its tag. This may contain only letters.");
    }
  }
}
