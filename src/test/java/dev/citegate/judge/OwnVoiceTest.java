package dev.citegate.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.bench.verdicts.Case;
import dev.citegate.bench.verdicts.Cases;
import dev.citegate.bench.verdicts.Trial;
import dev.citegate.model.onnx.RealModels;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A floor under a figure in docs/measurements.md, for whoever trains the head again. */
@Tag("slow")
class OwnVoiceTest {
  @Test
  void whatAPageOnlyShowsIsSeldomSupported() throws IOException {
    Judge judge = RealModels.judge();
    List<Case> shown =
        Cases.under(Path.of("src/bench/verdicts")).stream()
            .filter(each -> each.set().equals("voice-blind") && !"supported".equals(each.label()))
            .toList();

    List<Stance> stances =
        Trial.run(shown, unused -> judge).stream()
            .map(each -> each.local().finding().stance())
            .toList();

    assertThat(stances).hasSizeGreaterThan(100);
    assertThat(stances).filteredOn(Stance.SUPPORTS::equals).hasSizeLessThan(stances.size() / 10);
  }
}
