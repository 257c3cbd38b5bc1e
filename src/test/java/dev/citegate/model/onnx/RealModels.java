package dev.citegate.model.onnx;

import static org.junit.jupiter.api.Assumptions.abort;

import dev.citegate.config.Settings;
import dev.citegate.judge.Judge;
import dev.citegate.judge.score.Head;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The real models, in the folder where the service keeps them, so that they download once. */
public final class RealModels {
  private static String unavailable;

  private static Models models;
  private static Judge judge;

  private RealModels() {}

  /** Loaded once for all tests in this JVM, and never closed. */
  public static synchronized Models models() {
    if (models == null) {
      Settings.Evidence settings = require();
      try {
        models = Models.load(settings.modelDir(), settings.modelHubUrl());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return models;
  }

  public static synchronized Judge judge() {
    if (judge == null) {
      judge = Judge.using(settings(), models().reranker(), models().reader(), Head.shipped());
    }
    return judge;
  }

  /** Skips the calling test if the models cannot be had, except in CI, where that is a failure. */
  public static Settings.Evidence require() {
    Settings.Evidence settings = settings();
    if (unavailable == null) {
      try {
        for (ModelFile file :
            List.of(
                Models.RERANKER_VOCABULARY,
                Models.RERANKER_WEIGHTS,
                Models.INFERENCE_VOCABULARY,
                Models.INFERENCE_WEIGHTS)) {
          // Loading checks the digests, which is slow without the optimising compiler.
          if (!Files.exists(pathOf(file))) {
            new ModelFolder(settings.modelDir(), settings.modelHubUrl()).get(file);
          }
        }
        return settings;
      } catch (IOException e) {
        unavailable = e.getMessage();
      }
    }
    if (Boolean.parseBoolean(System.getenv("CI"))) {
      throw new AssertionError(unavailable);
    }
    return abort("The model hub is unreachable: " + unavailable);
  }

  static Path pathOf(ModelFile file) {
    return settings().modelDir().resolve(file.path());
  }

  private static Settings.Evidence settings() {
    var values = TestSettings.environment("REASONER", "model");
    for (String name : List.of("MODEL_DIR", "MODEL_HUB_URL", "XDG_CACHE_HOME")) {
      values.put(name, System.getenv(name));
    }
    return Settings.from(values::get).evidence();
  }
}
