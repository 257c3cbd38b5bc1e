package dev.citegate.extract.html.placeholder;

import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.ACCEPTANCE;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.CONSENT_TEXT;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.CONSENT_TITLE;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.CONSENT_WORDS;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.NEEDS_COOKIES;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.POLICY_TITLE;

import dev.citegate.document.Passage.Kind;
import dev.citegate.extract.html.TextBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * Recognises a page that only asks for consent to cookies. A banner over a page that has text of
 * its own is not one, nor is a cookie policy.
 */
final class ConsentWall {
  private static final int LONGEST = 3000;
  private static final int LONGEST_BUTTON = 60;

  /** Under a title such as "Before you continue", this much of the text must be about consent. */
  private static final double TITLED_SHARE = 0.4;

  /** One word, such as "cookies" in a recipe, does not make a line about consent. */
  private static final int FEWEST_CONSENT_WORDS = 2;

  private ConsentWall() {}

  /** {@code titles} are the parts of the page's title and headline. */
  static boolean isOne(Element page, List<TextBlock> blocks, List<String> titles) {
    List<TextBlock> content =
        blocks.stream().filter(block -> !block.furniture() && !block.isTitle()).toList();
    if (length(content) > LONGEST || titles.stream().anyMatch(POLICY_TITLE.asPredicate())) {
      return false;
    }
    boolean titled = titles.stream().anyMatch(CONSENT_TITLE.asMatchPredicate());
    if (!titled && Placeholders.hasStory(blocks)) {
      return false;
    }
    List<TextBlock> others = otherThanConsent(content);
    boolean nothingElse =
        titled
            ? length(others) <= (1 - TITLED_SHARE) * length(content)
            : Placeholders.isNextToNothing(others);
    List<TextBlock> asking =
        content.stream().anyMatch(ConsentWall::isAboutConsent) ? content : blocks;
    return nothingElse
        && (says(NEEDS_COOKIES, asking) || (says(CONSENT_TEXT, asking) && offersAcceptance(page)));
  }

  /** A list of purposes belongs with the line that introduces it. */
  private static List<TextBlock> otherThanConsent(List<TextBlock> content) {
    List<TextBlock> others = new ArrayList<>();
    boolean inPurposes = false;
    for (TextBlock block : content) {
      if (inPurposes && block.kind() == Kind.LIST_ITEM) {
        continue;
      }
      boolean consent = isAboutConsent(block);
      inPurposes = consent && !block.text().endsWith(".");
      if (!consent && !isAcceptance(block.text())) {
        others.add(block);
      }
    }
    return others;
  }

  private static boolean says(Pattern pattern, List<TextBlock> blocks) {
    return blocks.stream().map(TextBlock::text).anyMatch(pattern.asPredicate());
  }

  static boolean isAboutConsent(TextBlock block) {
    return says(CONSENT_TEXT, List.of(block))
        || says(NEEDS_COOKIES, List.of(block))
        || CONSENT_WORDS
                .matcher(block.text())
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .distinct()
                .count()
            >= FEWEST_CONSENT_WORDS;
  }

  private static boolean offersAcceptance(Element page) {
    return page.select("button, a, input, [role=button]").stream()
        .flatMap(control -> Stream.concat(Stream.of(control), control.children().stream()))
        .anyMatch(
            control -> isAcceptance(control.nameIs("input") ? control.val() : control.ownText()));
  }

  private static boolean isAcceptance(String text) {
    return text.length() <= LONGEST_BUTTON && ACCEPTANCE.matcher(text).find();
  }

  private static int length(List<TextBlock> blocks) {
    return blocks.stream().mapToInt(TextBlock::length).sum();
  }
}
