package dev.citegate.bench.verdicts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.citegate.hash.Sha256;
import dev.citegate.json.Json;
import dev.citegate.model.onnx.PairClassifier;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Keeps a model's answers in a file, so that a later run pays only for what it asks anew. */
public final class RememberingModel implements PairClassifier {
  private final Supplier<PairClassifier> model;
  private final Path file;
  private final Map<String, float[]> answers = new ConcurrentHashMap<>();

  /** {@code model} is not asked for until an answer is lacking. */
  public RememberingModel(Supplier<PairClassifier> model, Path file) throws IOException {
    this.model = model;
    this.file = file;
    if (Files.exists(file)) {
      for (String line : Files.readAllLines(file)) {
        String[] fields = line.split(" ", 2);
        answers.put(fields[0], Json.MAPPER.readValue(fields[1], float[].class));
      }
    }
  }

  @Override
  public float[] logits(String first, String second) {
    String key =
        HexFormat.of()
            .formatHex(Sha256.newDigest().digest((first + "\n" + second).getBytes(UTF_8)));
    float[] logits = answers.get(key);
    if (logits == null) {
      logits = model.get().logits(first, second);
      answers.put(key, logits);
      try {
        Files.writeString(file, key + " " + Arrays.toString(logits) + "\n", CREATE, APPEND);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return logits;
  }

  @Override
  public void close() {}
}
