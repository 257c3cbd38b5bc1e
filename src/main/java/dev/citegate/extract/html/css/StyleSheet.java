package dev.citegate.extract.html.css;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.html.css.selector.Selector;
import dev.citegate.extract.text.Encodings;
import dev.citegate.work.Deadline;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one style sheet that bear on what a reader sees. It is immutable, so pages can share
 * it.
 */
public final class StyleSheet {
  /** Each takes about a hundred bytes, however short it is. */
  static final int MAX_CONDITIONS = 200_000;

  /**
   * One selector, with its declarations.
   *
   * @param layered it is in an {@code @layer}, and so yields to any rule that is not
   * @param altersText see {@link ElementStyle#mayAlterText}
   */
  record StyleRule(
      Selector selector,
      DeclarationBlock declarations,
      Media media,
      boolean layered,
      boolean altersText) {}

  /** A reference to another sheet, as it is written. */
  record Import(String href, Media media) {}

  final List<StyleRule> rules;
  final List<Import> imports;

  /** The names of its animations that end out of sight. */
  final Set<String> fadesOut;

  private final int size;

  StyleSheet(List<StyleRule> rules, List<Import> imports, Set<String> fadesOut, int size) {
    this.fadesOut = Set.copyOf(fadesOut);
    this.rules = List.copyOf(rules);
    this.imports = List.copyOf(imports);
    this.size = size;
  }

  /** Fails with {@code EXTRACTION_FAILURE} if it has too many rules. */
  public static StyleSheet parse(byte[] body, @Nullable String contentType, Deadline deadline) {
    return parse(
        Encodings.decode(
            body, Objects.requireNonNullElse(Encodings.declared(body, contentType), UTF_8)),
        deadline);
  }

  static StyleSheet parse(String css, Deadline deadline) {
    return new StyleSheetParser(css, deadline).parse();
  }

  /** The sheets that it imports for a screen, as their addresses are written. */
  public List<String> importedLinks() {
    return imports.stream().map(Import::href).toList();
  }

  /** How many conditions its selectors have, which its memory grows with. */
  public int size() {
    return size;
  }

  static void refuseIfTooLarge(int conditions) {
    if (conditions > MAX_CONDITIONS) {
      throw new Failure(
          ErrorCode.EXTRACTION_FAILURE,
          "The document has more than " + MAX_CONDITIONS + " conditions in its style rules.");
    }
  }
}
