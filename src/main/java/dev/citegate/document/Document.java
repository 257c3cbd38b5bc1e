package dev.citegate.document;

import dev.citegate.error.Warning;
import java.util.List;

/**
 * A page as a reader sees it. The word count and hash cover the main text alone, so that rotating
 * adverts do not change them.
 */
public record Document(
    Metadata metadata,
    List<Passage> passages,
    int wordCount,
    String contentHashSha256,
    List<Warning> warnings) {
  public Document {
    passages = List.copyOf(passages);
    warnings = List.copyOf(warnings);
  }

  /** Roughly what it takes in memory: its text, and the objects around each passage and cell. */
  public long heapBytes() {
    return passages.stream()
        .mapToLong(passage -> 150 + 3L * passage.text().length() + 90L * passage.cells().size())
        .sum();
  }

  /** The main passages, a line each, less a headline that only repeats the title. */
  public String bodyText() {
    List<Passage> main = passages.stream().filter(Passage::main).toList();
    boolean headline = main.size() > 1 && main.getFirst().text().equals(metadata.title());
    return String.join("\n", main.stream().skip(headline ? 1 : 0).map(Passage::text).toList());
  }
}
