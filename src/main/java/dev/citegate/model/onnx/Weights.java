package dev.citegate.model.onnx;

import dev.citegate.json.Json;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.concurrent.locks.ReentrantLock;
import tools.jackson.databind.JsonNode;

/**
 * A safetensors file, read in place. Most of a small model is its table of words, of which a
 * request needs a few rows, so that table is never loaded.
 */
final class Weights implements Closeable {
  /** Not a channel: an interrupted reader would close a channel for every thread. */
  private final RandomAccessFile file;

  private final ReentrantLock position = new ReentrantLock();
  private final JsonNode header;
  private final long dataStart;

  Weights(Path path) throws IOException {
    file = new RandomAccessFile(path.toFile(), "r");
    int headerLength = Math.toIntExact(bytes(0, Long.BYTES).getLong());
    header = Json.MAPPER.readTree(bytes(Long.BYTES, headerLength).array());
    dataStart = Long.BYTES + (long) headerLength;
  }

  boolean has(String name) {
    return header.has(name);
  }

  int rows(String name) {
    return header.required(name).required("shape").required(0).asInt();
  }

  /** 1 for a vector. */
  int columns(String name) {
    return header.required(name).required("shape").path(1).asInt(1);
  }

  float[] all(String name) {
    return rows(name, 0, rows(name));
  }

  float[] rows(String name, int first, int count) {
    JsonNode tensor = header.required(name);
    boolean half = tensor.required("dtype").asString().equals("F16");
    int width = half ? Short.BYTES : Float.BYTES;
    int columns = columns(name);
    long start = dataStart + tensor.required("data_offsets").required(0).asLong();
    float[] values = new float[count * columns];
    ByteBuffer bytes = bytes(start + (long) first * columns * width, values.length * width);
    for (int i = 0; i < values.length; i++) {
      values[i] = half ? Float.float16ToFloat(bytes.getShort()) : bytes.getFloat();
    }
    return values;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private ByteBuffer bytes(long offset, int length) {
    byte[] bytes = new byte[length];
    position.lock();
    try {
      file.seek(offset);
      file.readFully(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      position.unlock();
    }
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
