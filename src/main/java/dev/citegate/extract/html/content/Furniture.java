package dev.citegate.extract.html.content;

import dev.citegate.extract.html.Block;
import dev.citegate.extract.html.Box;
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

  private final Regions regions;
  private final int headline;

  /** For each doubtful name, how much running text the boxes of that name hold together. */
  private final Map<String, Integer> proseByName = new HashMap<>();

  private Furniture(Regions regions, int headline) {
    this.regions = regions;
    this.headline = headline;
  }

  static void mark(Regions regions, int headline) {
    new Furniture(regions, headline).mark();
  }

  private void mark() {
    addUpProse();
    addUpByName();
    Box article = headlinedArticle();
    for (Region region : regions.all) {
      if (region.parent != null) {
        region.foreign = region.parent.foreign || region.role == Role.FOREIGN;
        region.furniture =
            region.parent.furniture || isFurniture(region) || follows(region.box, article);
      }
    }
  }

  /** Readers' comments can outweigh the article, so they do not count towards the whole. */
  private void addUpProse() {
    for (Block block : regions.blocks) {
      regions.of(block).prose += block.prose();
    }
    for (Region region : regions.all.reversed()) {
      if (region.role == Role.FOREIGN && region.box.holds(headline) && region.prose > 0) {
        region.role = Role.NONE;
      }
      if (region.parent != null && region.role != Role.FOREIGN) {
        region.parent.prose += region.prose;
      }
    }
  }

  /** Page builders make every paragraph a "widget", and none of those is large alone. */
  private void addUpByName() {
    Map<String, Integer> countedTo = new HashMap<>();
    for (Region region : regions.all) {
      Box box = region.box;
      if (region.role == Role.DOUBTFUL && region.prose > 0 && !box.holds(headline)) {
        String name = Roles.doubtfulName(box.element());
        if (box.first() >= countedTo.getOrDefault(name, 0)) {
          countedTo.put(name, box.end());
          proseByName.merge(name, region.prose, Integer::sum);
        }
      }
    }
  }

  private @Nullable Box headlinedArticle() {
    Region region = headline < 0 ? null : regions.of(regions.blocks.get(headline));
    while (region != null && !region.box.tag().equals("article")) {
      region = region.parent;
    }
    return region != null && region.prose >= WHOLE_ARTICLE ? region.box : null;
  }

  /** Endless-scroll pages put further articles, each with a headline, after the one asked for. */
  private boolean follows(Box box, @Nullable Box article) {
    return article != null
        && box.tag().equals("article")
        && box.first() >= article.end()
        && regions.blocksIn(box).stream()
            .limit(HEADLINE_REACH)
            .anyMatch(block -> block.level() == 1);
  }

  private boolean isFurniture(Region region) {
    if (region.role != Role.DOUBTFUL && region.role != Role.FURNITURE) {
      return region.role == Role.FOREIGN;
    }
    if (region.box.holds(headline)) {
      return false;
    }
    int whole = Math.max(1, regions.all.getFirst().prose);
    if (region.role == Role.FURNITURE) {
      return region.prose < Math.max(WHOLE_ARTICLE, FURNITURE_SHARE * whole);
    }
    return region.box.length() > 0
        && proseByName.getOrDefault(Roles.doubtfulName(region.box.element()), 0)
            < DOUBTFUL_SHARE * whole
        && !isSummary(region);
  }

  /** A few lines just under the headline, with no links or pictures. */
  private boolean isSummary(Region region) {
    Box box = region.box;
    return box.first() >= headline
        && box.first() - headline <= SUMMARY_REACH
        && box.blockCount() <= MOST_SUMMARY_BLOCKS
        && region.prose > SHORTEST_SUMMARY
        && box.linkLength() == 0
        && box.images() == 0;
  }
}
