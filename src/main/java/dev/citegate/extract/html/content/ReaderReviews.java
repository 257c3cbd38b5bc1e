package dev.citegate.extract.html.content;

import dev.citegate.extract.html.Box;
import dev.citegate.extract.html.TextBlock;
import dev.citegate.extract.text.TextRun;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/**
 * Finds what customers and readers wrote about a page's subject. A critic's review is the page's
 * own text.
 */
final class ReaderReviews {
  private static final String WRITERS =
      "(?:customer|client|user|reader|guest|buyer|member|visitor|verified|product)s?";
  private static final List<String> STEMS =
      List.of("review", "testimonial", "bewertungen", "rezensionen");
  private static final Pattern LIST_NAME =
      Pattern.compile(
          "(?i)(?<![a-z])(?<!(?:tag|category|has|no|with|peer|code|book)-)(?:reviews|testimonials?|(?:kunden)?bewertungen|rezensionen|"
              + WRITERS
              + "[-_]*review(?:s|list)?)(?![a-z])");
  private static final Pattern ITEM_NAME =
      Pattern.compile(
          "(?i)(?:^|\\s)review(?:[-_]*(?:item|card|entry|text|body|content|list))?(?:\\s|$)");
  private static final Pattern HEADING =
      Pattern.compile(
          "(?iu)(?:(?:top |recent |latest )?"
              + WRITERS
              + "['’]? (?:reviews|comments|feedback|ratings)(?: (?:&|and) \\w+)?"
              + "|ratings (?:&|and) reviews|reviews (?:&|and) ratings|testimonials|[\\d,]+ (?:reviews?|comments?)|(?:reviews|comments) ?\\([\\d,]+\\)"
              + "|what (?:our |other )?(?:"
              + WRITERS
              + "|people) (?:say|are saying|think).{0,20}|kunden(?:bewertungen|rezensionen|meinungen)|avis (?:des )?clients)"
              + "\\W*[\\d,]*\\W*");
  private static final Pattern OWN_REVIEW = Pattern.compile("(?i)\\breview(?:ed)?\\b");
  private static final int LONGEST_NAMES = 300;
  private static final int LONGEST_HEADING = 60;

  /** One box named "review" with more text than this is taken for the article. */
  private static final int LONGEST_LONE_REVIEW = 1000;

  private ReaderReviews() {}

  /** Gives their boxes the role of comments. */
  static void markBoxes(RatedBoxes boxes, int headline) {
    boolean isReview =
        headline >= 0 && OWN_REVIEW.matcher(boxes.blocks.get(headline).text()).find();
    for (RatedBox rated : boxes.all) {
      Box box = rated.box;
      Element element = box.element();
      if (rated.parent == null
          || box.isCode()
          || box.length() == 0
          || element.attributesSize() == 0) {
        continue;
      }
      String names =
          TextRun.clip(
              element.className()
                  + " "
                  + element.attr("itemprop")
                  + " "
                  + element.attr("data-hook"),
              LONGEST_NAMES);
      String id = Roles.isAnchorTarget(element) ? "" : TextRun.clip(element.id(), LONGEST_NAMES);
      if (!mentionsReviews(names + id + element.attr("itemtype"))) {
        continue;
      }
      boolean list =
          LIST_NAME.matcher(names + " " + id).find() && !(isReview && box.first() == headline + 1);
      // Themes call any article's text a "reviewBody". A reader's has a review's box around it.
      boolean item =
          isTypedAsReview(element)
              || (ITEM_NAME.matcher(names).find()
                  && !element.attr("itemprop").equals("reviewBody"));
      if (list || (item && !isReview && box.length() <= LONGEST_LONE_REVIEW)) {
        rated.role = Role.FOREIGN;
      }
    }
  }

  /** For reviews that only a heading sets apart. Its section ends at the next one of its rank. */
  static void markSections(List<TextBlock> blocks, int headline) {
    TextBlock heading = null;
    int end = 0;
    for (int i = 0; i < blocks.size(); i++) {
      TextBlock block = blocks.get(i);
      if (heading != null
          && (i >= end || (block.level() > 0 && block.level() <= heading.level()))) {
        heading = null;
      }
      if (heading == null
          && i != headline
          && block.level() > 1
          && !block.furniture()
          && block.length() <= LONGEST_HEADING
          && HEADING.matcher(block.text()).matches()) {
        heading = block;
        end = endOfBoxAround(block, i);
      }
      if (heading != null) {
        block.setSurroundings(true, true);
      }
    }
  }

  private static int endOfBoxAround(TextBlock heading, int index) {
    Box box = heading.box();
    while (box != null && box.end() <= index + 1) {
      box = box.parent();
    }
    return box == null ? index + 1 : box.end();
  }

  /** Spares nearly every box the patterns. */
  private static boolean mentionsReviews(String names) {
    return STEMS.stream().anyMatch(names.toLowerCase(Locale.ROOT)::contains);
  }

  private static boolean isTypedAsReview(Element element) {
    String type = element.attr("itemtype");
    return type.endsWith("/Review") || type.endsWith("/UserReview");
  }
}
