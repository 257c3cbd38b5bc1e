package dev.citegate.document;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What a page says about itself. Dates are ISO 8601, as precise as the page gives them. */
public record Metadata(
    @Nullable String title,
    @Nullable String description,
    @Nullable String canonicalUrl,
    @Nullable String publisher,
    @Nullable String language,
    @Nullable String publishedAt,
    @Nullable String modifiedAt,
    List<JsonNode> jsonLd,
    Map<String, String> openGraph,
    @Nullable String doi) {
  /** For formats that do not say which paper they are. */
  public Metadata(
      @Nullable String title,
      @Nullable String description,
      @Nullable String canonicalUrl,
      @Nullable String publisher,
      @Nullable String language,
      @Nullable String publishedAt,
      @Nullable String modifiedAt,
      List<JsonNode> jsonLd,
      Map<String, String> openGraph) {
    this(
        title,
        description,
        canonicalUrl,
        publisher,
        language,
        publishedAt,
        modifiedAt,
        jsonLd,
        openGraph,
        null);
  }

  /** For formats that can give a title at most. */
  public static Metadata titled(@Nullable String title) {
    return new Metadata(title, null, null, null, null, null, null, List.of(), Map.of());
  }
}
