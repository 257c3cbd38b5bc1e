package dev.citegate.extract.office;

import static java.util.stream.Collectors.joining;

import dev.citegate.error.Warning;
import dev.citegate.extract.office.archive.OfficePart;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** What a file offers its reader and we do not read, so that silence is not taken for absence. */
final class Omissions {
  enum Kind {
    CHARTS("charts"),
    PICTURES("pictures and recordings"),
    EMBEDDED_FILES("embedded files"),
    CONTROLS("form controls"),
    COMMENTS("comments"),
    SPEAKER_NOTES("speaker notes"),
    UNCALCULATED("formulas that were never calculated"),
    CONDITIONAL_COLOURS("cells that only conditional formatting could make legible");

    private final String words;

    Kind(String words) {
      this.words = words;
    }
  }

  private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);

  void add(Kind kind) {
    kinds.add(kind);
  }

  /** By the other parts that this one refers to. */
  void addThoseOf(OfficePart part) {
    for (String related : part.relatedKinds()) {
      switch (related) {
        case "chart", "chartEx" -> add(Kind.CHARTS);
        case "image", "media", "video", "audio" -> add(Kind.PICTURES);
        case "oleObject", "package", "subDocument" -> add(Kind.EMBEDDED_FILES);
        case "control", "ctrlProp" -> add(Kind.CONTROLS);
        case "comments" -> {
          // Many programs give every Word document a list of comments, though it is empty.
          if (!part.contentType().contains("word")) {
            add(Kind.COMMENTS);
          }
        }
        default -> {}
      }
    }
  }

  Optional<Warning> warning() {
    String list = kinds.stream().map(kind -> kind.words).collect(joining("; "));
    return kinds.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Warning("CONTENT_LEFT_OUT", "Parts of the file were not read: " + list + "."));
  }
}
