package dev.citegate.model.onnx;

/**
 * Cuts text into the rows of a model's word table. No text yields a marker such as {@code [SEP]}.
 */
interface Tokenizer {
  int[] encode(String text);
}
