package dev.citegate.model.onnx;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/**
 * A model's ONNX graph on disk. It is built once and kept beside the weights. Building always gives
 * the same bytes, so it is checked against a digest as a download is.
 */
record GraphFile(Path path, boolean isTemporary) implements AutoCloseable {
  private static final int DIGITS_IN_NAME = 12;

  static GraphFile of(Architecture architecture, Weights weights, Path weightsFile)
      throws IOException {
    String expected = architecture.graphSha256();
    Path kept =
        weightsFile.resolveSibling("graph-" + expected.substring(0, DIGITS_IN_NAME) + ".onnx");
    if (Files.exists(kept) && ModelFolder.sha256(kept).equals(expected)) {
      return new GraphFile(kept, false);
    }
    boolean canKeep = Files.isWritable(kept.resolveSibling("."));
    Path built =
        canKeep
            ? kept.resolveSibling("graph." + UUID.randomUUID() + ".part")
            : Files.createTempFile("citegate-graph-", ".onnx");
    try {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(built))) {
        architecture.assemble(weights, new OnnxGraph(out));
      }
      String actual = ModelFolder.sha256(built);
      if (!actual.equals(expected)) {
        throw new IOException(
            "its graph was built with the SHA-256 " + actual + ", not " + expected);
      }
      return canKeep
          ? new GraphFile(Files.move(built, kept, StandardCopyOption.ATOMIC_MOVE), false)
          : new GraphFile(built, true);
    } catch (IOException | RuntimeException e) {
      Files.deleteIfExists(built);
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    if (isTemporary) {
      Files.delete(path);
    }
  }
}
