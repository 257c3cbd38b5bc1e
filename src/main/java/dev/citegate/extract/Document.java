package dev.citegate.extract;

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
}
