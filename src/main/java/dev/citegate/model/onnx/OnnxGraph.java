package dev.citegate.model.onnx;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes an ONNX model. Each method returns the name of the value that it adds. The numbers are
 * those of the fields in {@code onnx.proto}. A reader merges the repeats of a message, so each
 * constant goes out at once, as a graph of its own, and the heap never holds them all.
 */
final class OnnxGraph {
  static final int FLOAT = 1;
  static final int UINT8 = 2;
  static final int INT8 = 3;
  static final int INT32 = 6;
  static final int INT64 = 7;

  /** The prefix of ONNX Runtime's own operators. */
  static final String RUNTIME = "com.microsoft";

  private static final int FORMAT_VERSION = 10;
  private static final int OPERATOR_SET = 20;

  private final Protobuf graph = new Protobuf().text(2, "encoder");
  private final OutputStream out;
  private int values;

  OnnxGraph(OutputStream out) {
    this.out = out;
  }

  String input(String name, int type) {
    graph.message(11, valueInfo(name, type));
    return name;
  }

  String floats(float[] data, long... shape) {
    byte[] bytes = new byte[data.length * Float.BYTES];
    littleEndian(bytes).asFloatBuffer().put(data);
    return constant(FLOAT, bytes, shape);
  }

  String scalar(float value) {
    return floats(new float[] {value});
  }

  String longs(long... data) {
    byte[] bytes = new byte[data.length * Long.BYTES];
    littleEndian(bytes).asLongBuffer().put(data);
    return constant(INT64, bytes, data.length);
  }

  String constant(int type, byte[] data, long... shape) {
    String name = "v" + values++;
    var tensor = new Protobuf();
    for (long dimension : shape) {
      tensor.integer(1, dimension);
    }
    tensor.integer(2, type).text(8, name).bytes(9, data);
    write(new Protobuf().message(7, new Protobuf().message(5, tensor)));
    return name;
  }

  String apply(String operator, String... inputs) {
    return apply(operator, Map.of(), inputs);
  }

  /** An attribute is an {@code Integer}, a {@code Float} or an {@code int[]}. */
  String apply(String operator, Map<String, Object> attributes, String... inputs) {
    String name = "v" + values++;
    var node = new Protobuf();
    for (String input : inputs) {
      node.text(1, input);
    }
    int dot = operator.lastIndexOf('.');
    node.text(2, name)
        .text(4, operator.substring(dot + 1))
        .text(7, operator.substring(0, Math.max(dot, 0)));
    new TreeMap<>(attributes).forEach((key, value) -> node.message(5, attribute(key, value)));
    graph.message(1, node);
    return name;
  }

  void finish(String... outputs) {
    for (String output : outputs) {
      graph.message(12, valueInfo(output, FLOAT));
    }
    write(
        new Protobuf()
            .integer(1, FORMAT_VERSION)
            .message(7, graph)
            .message(8, new Protobuf().text(1, "").integer(2, OPERATOR_SET))
            .message(8, new Protobuf().text(1, RUNTIME).integer(2, 1)));
  }

  private void write(Protobuf model) {
    try {
      model.writeTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Protobuf attribute(String name, Object value) {
    Protobuf attribute = new Protobuf().text(1, name);
    return switch (value) {
      case Float real -> attribute.real(2, real).integer(20, 1);
      case Integer integer -> attribute.integer(3, integer).integer(20, 2);
      case int[] integers -> {
        for (int integer : integers) {
          attribute.integer(8, integer);
        }
        yield attribute.integer(20, 7);
      }
      default -> throw new IllegalArgumentException("Attribute " + name + " has no ONNX type.");
    };
  }

  private static Protobuf valueInfo(String name, int type) {
    return new Protobuf()
        .text(1, name)
        .message(2, new Protobuf().message(1, new Protobuf().integer(1, type)));
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
