package dev.citegate.model.onnx;

import dev.citegate.model.Reader;
import dev.citegate.model.Reranker;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;

/** The two models that judge, at their pinned revisions. */
public final class Models implements AutoCloseable {
  private static final String RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2";
  private static final String RERANKER_REVISION = "233902d25c440f23af6f7d6e94d2946bac0bee0a";
  private static final String INFERENCE =
      "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli";
  private static final String INFERENCE_REVISION = "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7";

  static final ModelFile RERANKER_VOCABULARY =
      new ModelFile(
          RERANKER,
          RERANKER_REVISION,
          "vocab.txt",
          231_508,
          "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3");
  static final ModelFile RERANKER_WEIGHTS =
      new ModelFile(
          RERANKER,
          RERANKER_REVISION,
          "model.safetensors",
          90_870_598,
          "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae");
  static final ModelFile INFERENCE_VOCABULARY =
      new ModelFile(
          INFERENCE,
          INFERENCE_REVISION,
          "tokenizer.json",
          8_648_889,
          "7aa118770f066a74530d161c7d0b994d0629cc0ff3a0df213f184192773f960a");
  static final ModelFile INFERENCE_WEIGHTS =
      new ModelFile(
          INFERENCE,
          INFERENCE_REVISION,
          "model.safetensors",
          870_182_606,
          "c03cd208bf920b4fbbb182a0535859a566e8acc3477d2b536bf87b769978524b");

  private final OnnxReranker reranker;
  private final OnnxReader reader;

  private Models(OnnxReranker reranker, OnnxReader reader) {
    this.reranker = reranker;
    this.reader = reader;
  }

  /** Downloads what {@code directory} lacks. With every file in place it uses no network. */
  public static Models load(Path directory, URI hub) throws IOException {
    var folder = new ModelFolder(directory, hub);
    Path rerankerVocabulary = folder.get(RERANKER_VOCABULARY);
    Path rerankerWeights = folder.get(RERANKER_WEIGHTS);
    Path inferenceVocabulary = folder.get(INFERENCE_VOCABULARY);
    Path inferenceWeights = folder.get(INFERENCE_WEIGHTS);
    var reranker =
        new OnnxReranker(
            new WordPieceTokenizer(rerankerVocabulary), new Encoder(new Bert(), rerankerWeights));
    try {
      var deberta = new Deberta();
      return new Models(
          reranker,
          new OnnxReader(
              INFERENCE + "@" + deberta.graphSha256(),
              new UnigramTokenizer(inferenceVocabulary),
              new Encoder(deberta, inferenceWeights)));
    } catch (IOException | RuntimeException e) {
      reranker.encoder().close();
      throw e;
    }
  }

  public Reranker reranker() {
    return reranker;
  }

  public Reader reader() {
    return reader;
  }

  @Override
  public void close() {
    try (Encoder unused = reranker.encoder()) {
      reader.encoder().close();
    }
  }
}
