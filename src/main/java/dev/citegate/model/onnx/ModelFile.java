package dev.citegate.model.onnx;

/** One file of a model on the Hugging Face hub, pinned to its content. */
record ModelFile(String repository, String revision, String name, long size, String sha256) {
  /** Relative to the model folder. */
  String path() {
    return repository + "/" + name;
  }
}
