package dev.citegate.bench.verdicts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.citegate.hash.Sha256;
import dev.citegate.model.Reader;
import dev.citegate.model.Reranker;
import dev.citegate.model.States;
import dev.citegate.model.onnx.RealModels;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps the models' answers on disk, so that a later run pays only for what it asks anew. */
public final class SavedModels implements Reranker, Reader {
  private static final int LOGITS = 3;

  private final Reranker reranker = RealModels.models().reranker();
  private final Reader reader = RealModels.models().reader();
  private final Map<String, Double> relevances = new ConcurrentHashMap<>();
  private final Path relevanceFile;
  private final Path statesFolder;

  public SavedModels(Path folder) throws IOException {
    relevanceFile = folder.resolve("relevances.txt");
    statesFolder =
        Files.createDirectories(folder.resolve("states-" + key(reader.name()).substring(0, 8)));
    if (Files.exists(relevanceFile)) {
      for (String line : Files.readAllLines(relevanceFile)) {
        String[] fields = line.split(" ", 2);
        relevances.put(fields[0], Double.valueOf(fields[1]));
      }
    }
  }

  @Override
  public double relevance(String query, String text, Deadline deadline) {
    String key = key(query + "\n" + text);
    Double relevance = relevances.get(key);
    if (relevance == null) {
      relevance = reranker.relevance(query, text, deadline);
      relevances.put(key, relevance);
      try {
        Files.writeString(relevanceFile, key + " " + relevance + "\n", CREATE, APPEND);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return relevance;
  }

  @Override
  public String name() {
    return reader.name();
  }

  @Override
  public int length(String text) {
    return reader.length(text);
  }

  @Override
  public States read(String evidence, List<String> claimWords, Deadline deadline) {
    Path file = fileOf(evidence, String.join(" ", claimWords));
    try {
      if (!Files.exists(file)) {
        Path part =
            Files.write(
                Files.createTempFile(statesFolder, "", ".part"),
                packed(reader.read(evidence, claimWords, deadline)));
        Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
      }
      return unpacked(Files.readAllBytes(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * It holds 16-bit numbers: the rows' count and width, each token's word, the logits and the rows.
   */
  public Path fileOf(String evidence, String claim) {
    return statesFolder.resolve(key(evidence + "\n" + claim));
  }

  private static byte[] packed(States states) {
    float[][] rows = states.rows();
    ByteBuffer bytes =
        ByteBuffer.allocate(Short.BYTES * (1 + LOGITS + rows.length * (1 + rows[0].length)))
            .order(ByteOrder.LITTLE_ENDIAN);
    bytes.putShort((short) rows.length).putShort((short) rows[0].length);
    IntStream.of(states.wordOfToken()).forEach(word -> bytes.putShort((short) word));
    for (float[] values : Stream.concat(Stream.of(states.logits()), Stream.of(rows)).toList()) {
      for (float value : values) {
        bytes.putShort(Float.floatToFloat16(value));
      }
    }
    return bytes.array();
  }

  private static States unpacked(byte[] packed) {
    ShortBuffer numbers = ByteBuffer.wrap(packed).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    var states =
        new States(
            new float[numbers.get()][numbers.get()],
            new int[numbers.get(0) - 1],
            new float[LOGITS]);
    Arrays.setAll(states.wordOfToken(), unused -> numbers.get());
    for (float[] values :
        Stream.concat(Stream.of(states.logits()), Stream.of(states.rows())).toList()) {
      for (int at = 0; at < values.length; at++) {
        values[at] = Float.float16ToFloat(numbers.get());
      }
    }
    return states;
  }

  private static String key(String text) {
    return HexFormat.of().formatHex(Sha256.newDigest().digest(text.getBytes(UTF_8)), 0, 12);
  }
}
