package dev.citegate.extract.html;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides which boxes are page furniture: by their role, unless what they hold belies it. */
final class Furniture {
  /** Enough running text under a headline to be the article, and not just its opening. */
  private static final int WHOLE_ARTICLE = 200;

  private final Layout layout;
  private final int headline;

  /** For each doubtful name, how much running text the boxes of that name hold together. */
  private final Map<String, Integer> proseByName = new HashMap<>();

  private Furniture(Layout layout, int headline) {
    this.layout = layout;
    this.headline = headline;
  }

  static void mark(Layout layout, int headline) {
    new Furniture(layout, headline).mark();
  }

  private void mark() {
    addUpProse();
    addUpByName();
    Box article = headlinedArticle();
    for (Box box : layout.boxes) {
      if (box.parent != null) {
        box.foreign = box.parent.foreign || box.role == Role.FOREIGN;
        box.furniture = box.parent.furniture || isFurniture(box) || follows(box, article);
      }
    }
  }

  /** Readers' comments can outweigh the article, so they do not count towards the whole. */
  private void addUpProse() {
    for (Block block : layout.blocks) {
      block.box.prose += block.prose();
    }
    for (Box box : layout.boxes.reversed()) {
      if (box.role == Role.FOREIGN && box.holds(headline) && box.prose > 0) {
        box.role = Role.NONE;
      }
      if (box.parent != null && box.role != Role.FOREIGN) {
        box.parent.prose += box.prose;
        box.parent.bodyProse += box.role == Role.BODY ? box.prose : box.bodyProse;
      }
    }
  }

  /** Page builders make every paragraph a "widget", and none of those is large alone. */
  private void addUpByName() {
    Map<String, Integer> countedTo = new HashMap<>();
    for (Box box : layout.boxes) {
      if (box.role == Role.DOUBTFUL && box.prose > 0 && !box.holds(headline)) {
        String name = Roles.doubtfulName(box.element);
        if (box.first >= countedTo.getOrDefault(name, 0)) {
          countedTo.put(name, box.end);
          proseByName.merge(name, box.prose, Integer::sum);
        }
      }
    }
  }

  private @Nullable Box headlinedArticle() {
    Box box = headline < 0 ? null : layout.blocks.get(headline).box;
    while (box != null && !box.tag.equals("article")) {
      box = box.parent;
    }
    return box != null && box.prose >= WHOLE_ARTICLE ? box : null;
  }

  /** Endless-scroll pages put further articles, each with a headline, after the one asked for. */
  private boolean follows(Box box, @Nullable Box article) {
    return article != null
        && box.tag.equals("article")
        && box.first >= article.end
        && box.blockCount() > 0
        && layout.blocks.subList(box.first, Math.min(box.end, box.first + 6)).stream()
            .anyMatch(block -> block.level == 1);
  }

  private boolean isFurniture(Box box) {
    if (box.role != Role.DOUBTFUL && box.role != Role.FURNITURE) {
      return box.role == Role.FOREIGN;
    }
    int whole = Math.max(1, layout.boxes.getFirst().prose);
    if (box.holds(headline)) {
      return box.role == Role.FURNITURE && box.prose < 0.2 * whole && box.prose < 400;
    }
    if (box.bodyProse > 0.25 * whole) {
      return false;
    }
    if (box.role == Role.FURNITURE) {
      return box.prose < Math.max(WHOLE_ARTICLE, 0.7 * whole);
    }
    return box.length > 0
        && proseByName.getOrDefault(Roles.doubtfulName(box.element), 0) < 0.5 * whole
        && !isInset(box);
  }

  /** A section's heading, a summary or a quotation: words alone, with no links or pictures. */
  private boolean isInset(Box box) {
    if (box.blockCount() > 3 || box.first < headline) {
      return false;
    }
    Block first = layout.blocks.get(box.first);
    boolean plain = box.linkLength == 0 && box.images == 0;
    return first.container.isInside("blockquote", box)
        || (plain && box.tag.equals("header"))
        || (plain && box.prose > 60 && box.first - headline <= 5);
  }
}
