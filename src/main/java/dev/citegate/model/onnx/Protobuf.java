package dev.citegate.model.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Writes one Protocol Buffers message. Parts are kept by reference, since weights are large. */
final class Protobuf {
  private static final int VARINT = 0;
  private static final int LENGTH_DELIMITED = 2;
  private static final int FIXED_32 = 5;

  private final List<byte[]> parts = new ArrayList<>();
  private long size;

  Protobuf integer(int field, long value) {
    return tag(field, VARINT).varint(value);
  }

  Protobuf real(int field, float value) {
    return tag(field, FIXED_32)
        .raw(
            ByteBuffer.allocate(Float.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(value)
                .array());
  }

  Protobuf text(int field, String value) {
    return bytes(field, value.getBytes(UTF_8));
  }

  Protobuf bytes(int field, byte[] value) {
    return tag(field, LENGTH_DELIMITED).varint(value.length).raw(value);
  }

  Protobuf message(int field, Protobuf value) {
    tag(field, LENGTH_DELIMITED).varint(value.size);
    value.parts.forEach(this::raw);
    return this;
  }

  void writeTo(OutputStream out) throws IOException {
    for (byte[] part : parts) {
      out.write(part);
    }
  }

  private Protobuf tag(int field, int wireType) {
    return varint((long) field << 3 | wireType);
  }

  private Protobuf varint(long value) {
    var bytes = new ByteArrayOutputStream(10);
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      bytes.write((int) (rest & 0x7F) | 0x80);
    }
    bytes.write((int) rest);
    return raw(bytes.toByteArray());
  }

  private Protobuf raw(byte[] bytes) {
    parts.add(bytes);
    size += bytes.length;
    return this;
  }
}
