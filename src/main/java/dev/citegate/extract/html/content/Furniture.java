package dev.citegate.extract.html.content;

import dev.citegate.extract.html.Box;
import dev.citegate.extract.html.TextBlock;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides which boxes are page furniture: by their role, unless what they hold belies it. */
final class Furniture {
  /** Enough running text under a headline to be the article, and not just its opening. */
  private static final int WHOLE_ARTICLE = 200;

  // Shares of the page's running text that outweigh a box's name.
  private static final double DOUBTFUL_SHARE = 0.5;
  private static final double FURNITURE_SHARE = 0.7;

  /** How many blocks into an article its headline stands at most. */
  private static final int HEADLINE_REACH = 6;

  private static final int MOST_SUMMARY_BLOCKS = 3;
  private static final int SHORTEST_SUMMARY = 60;
  private static final int SUMMARY_REACH = 5;

  private final RatedBoxes boxes;
  private final int headline;

  /** For each doubtful name, how much running text the boxes of that name hold together. */
  private final Map<String, Integer> proseByName = new HashMap<>();

  private Furniture(RatedBoxes boxes, int headline) {
    this.boxes = boxes;
    this.headline = headline;
  }

  static void mark(RatedBoxes boxes, int headline) {
    new Furniture(boxes, headline).mark();
  }

  private void mark() {
    addUpProse();
    addUpByName();
    Box article = headlinedArticle();
    for (RatedBox rated : boxes.all) {
      if (rated.parent != null) {
        rated.foreign = rated.parent.foreign || rated.role == Role.FOREIGN;
        rated.furniture =
            rated.parent.furniture || isFurniture(rated) || follows(rated.box, article);
      }
    }
  }

  /** Readers' comments can outweigh the article, so they do not count towards the whole. */
  private void addUpProse() {
    for (TextBlock block : boxes.blocks) {
      boxes.of(block).prose += block.prose();
    }
    for (RatedBox rated : boxes.all.reversed()) {
      if (rated.role == Role.FOREIGN && rated.box.holds(headline) && rated.prose > 0) {
        rated.role = Role.NONE;
      }
      if (rated.parent != null && rated.role != Role.FOREIGN) {
        rated.parent.prose += rated.prose;
      }
    }
  }

  /** Page builders make every paragraph a "widget", and none of those is large alone. */
  private void addUpByName() {
    Map<String, Integer> countedTo = new HashMap<>();
    for (RatedBox rated : boxes.all) {
      Box box = rated.box;
      if (rated.role == Role.DOUBTFUL && rated.prose > 0 && !box.holds(headline)) {
        String name = Roles.doubtfulName(box.element());
        if (box.first() >= countedTo.getOrDefault(name, 0)) {
          countedTo.put(name, box.end());
          proseByName.merge(name, rated.prose, Integer::sum);
        }
      }
    }
  }

  private @Nullable Box headlinedArticle() {
    RatedBox rated = headline < 0 ? null : boxes.of(boxes.blocks.get(headline));
    while (rated != null && !rated.box.tag().equals("article")) {
      rated = rated.parent;
    }
    return rated != null && rated.prose >= WHOLE_ARTICLE ? rated.box : null;
  }

  /** Endless-scroll pages put further articles, each with a headline, after the one asked for. */
  private boolean follows(Box box, @Nullable Box article) {
    return article != null
        && box.tag().equals("article")
        && box.first() >= article.end()
        && boxes.blocksIn(box).stream().limit(HEADLINE_REACH).anyMatch(block -> block.level() == 1);
  }

  private boolean isFurniture(RatedBox rated) {
    if (rated.role != Role.DOUBTFUL && rated.role != Role.FURNITURE) {
      return rated.role == Role.FOREIGN;
    }
    if (rated.box.holds(headline)) {
      return false;
    }
    int whole = Math.max(1, boxes.all.getFirst().prose);
    if (rated.role == Role.FURNITURE) {
      return rated.prose < Math.max(WHOLE_ARTICLE, FURNITURE_SHARE * whole);
    }
    return rated.box.length() > 0
        && proseByName.getOrDefault(Roles.doubtfulName(rated.box.element()), 0)
            < DOUBTFUL_SHARE * whole
        && !isSummary(rated);
  }

  /** A few lines just under the headline, with no links or pictures. */
  private boolean isSummary(RatedBox rated) {
    Box box = rated.box;
    return box.first() >= headline
        && box.first() - headline <= SUMMARY_REACH
        && box.blockCount() <= MOST_SUMMARY_BLOCKS
        && rated.prose > SHORTEST_SUMMARY
        && box.linkLength() == 0
        && box.images() == 0;
  }
}
