package dev.citegate.bench.verdicts;

import dev.citegate.document.TextRange;
import dev.citegate.json.Json;
import dev.citegate.judge.Judge;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.figures.Comparison;
import dev.citegate.judge.figures.Veto;
import dev.citegate.judge.read.Reading;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.judge.score.Score;
import dev.citegate.judge.score.Scorer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes what the head is trained on: the states of the shipped graph, for the evidence that is
 * really retrieved.
 */
public final class Examples {
  private Examples() {}

  /** A line for each labelled case that reaches the model. */
  public static void write(List<Case> cases, SavedModels models, Path file) throws IOException {
    var lines = new ConcurrentHashMap<Case, String>();
    List<Case> labelled = cases.stream().filter(each -> each.label() != null).toList();
    Trial.run(
        labelled,
        one ->
            Judge.using(
                Trial.SETTINGS,
                models,
                models,
                new Scorer() {
                  @Override
                  public Score score(Reading reading) {
                    // The first reading is of all the evidence.
                    lines.computeIfAbsent(one, unused -> line(one, reading, models));
                    return new Score(
                        0,
                        0,
                        Collections.nCopies(reading.comparison().statement().words().size(), 0.0));
                  }

                  @Override
                  public Thresholds thresholds() {
                    return new Thresholds(1, 1, 0, 1, 0);
                  }
                }));
    Files.write(
        file, labelled.stream().distinct().map(lines::get).filter(Objects::nonNull).toList());
  }

  private static String line(Case one, Reading reading, SavedModels models) {
    Comparison comparison = reading.comparison();
    Statement claim = comparison.statement();
    String evidence = Reading.evidence(comparison);
    String quoted =
        comparison.premise().sentences().stream()
            .map(Sentence::text)
            .collect(Collectors.joining(" "));
    ObjectNode line =
        Json.object()
            .put("set", one.set())
            .put("kind", one.kind())
            .put("group", one.group())
            .put("held_out", one.isHeldOut())
            .put("label", one.label())
            .put("claim", claim.text())
            .put("evidence", evidence)
            .put(
                "has_gold",
                one.gold().stream().allMatch(gold -> Result.holds(evidence + " " + quoted, gold)))
            .put("vetoed", Veto.onSupport(comparison) != null)
            .put("model", models.name())
            .put("states", models.fileOf(evidence, claim.text()).toString())
            .putPOJO("marks", reading.marks())
            .putPOJO("faults", faults(one, claim));
    return Json.MAPPER.writeValueAsString(line);
  }

  /** For each word that was read, whether it is wrong. Null if that is not known. */
  private static @Nullable List<Boolean> faults(Case one, Statement read) {
    List<TextRange> faults = Case.SUPPORTED.equals(one.label()) ? List.of() : one.faults();
    Claim claim = Claim.of(one.question());
    if (faults == null || !claim.statement().text().equals(read.text())) {
      return null;
    }
    return read.words().stream()
        .map(claim::asSent)
        .map(
            word ->
                faults.stream()
                    .anyMatch(fault -> word.start() < fault.end() && fault.start() < word.end()))
        .toList();
  }
}
