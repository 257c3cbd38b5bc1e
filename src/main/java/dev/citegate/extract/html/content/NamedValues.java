package dev.citegate.extract.html.content;

import dev.citegate.document.Passage.Kind;
import dev.citegate.extract.html.Box;
import dev.citegate.extract.html.TextBlock;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Adds the facts that pages other than articles set beside their running text: a product's price
 * and stock, and tables or lists of named values.
 */
final class NamedValues {
  private static final Pattern PRICE =
      Pattern.compile("\\p{Sc} ?\\d|\\d ?(?:\\p{Sc}|USD|EUR|GBP|CHF|zł|円|元)");
  private static final int LONGEST_PRICE_LINE = 40;
  private static final int PRICE_REACH = 12;

  private NamedValues() {}

  static void add(List<TextBlock> blocks, Box root, int headline) {
    if (headline < 0) {
      return;
    }
    if (headline < root.first()) {
      List<TextBlock> summary =
          blocks.subList(headline + 1, Math.min(root.first(), headline + 1 + PRICE_REACH)).stream()
              .filter(NamedValues::isOwnText)
              .toList();
      if (summary.stream().anyMatch(NamedValues::isPrice)) {
        summary.forEach(block -> block.setMain(true));
      }
    }
    Box landmark = root;
    while (landmark != null && !(landmark.holds(headline) && isLandmark(landmark))) {
      landmark = landmark.parent();
    }
    if (landmark != null) {
      for (TextBlock block : blocks.subList(headline, landmark.end())) {
        if (isOwnText(block) && isNamedValue(block)) {
          block.setMain(true);
        }
      }
    }
  }

  private static boolean isLandmark(Box box) {
    return box.tag().equals("main")
        || box.tag().equals("article")
        || box.element().attr("role").equals("main");
  }

  private static boolean isOwnText(TextBlock block) {
    return !block.furniture() && !block.isMostlyLink();
  }

  private static boolean isPrice(TextBlock block) {
    return block.length() < LONGEST_PRICE_LINE && PRICE.matcher(block.text()).find();
  }

  private static boolean isNamedValue(TextBlock block) {
    return block.kind() == Kind.TABLE_ROW || block.isDefinition();
  }
}
