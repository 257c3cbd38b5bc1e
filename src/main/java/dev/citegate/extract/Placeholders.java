package dev.citegate.extract;

import static dev.citegate.extract.PlaceholderPatterns.LOADING;
import static dev.citegate.extract.PlaceholderPatterns.MISSING_TEXT;
import static dev.citegate.extract.PlaceholderPatterns.MISSING_TITLE;
import static dev.citegate.extract.PlaceholderPatterns.MOUNT_POINTS;
import static dev.citegate.extract.PlaceholderPatterns.NEEDS_SCRIPT;
import static dev.citegate.extract.PlaceholderPatterns.WALL_MARKUP;
import static dev.citegate.extract.PlaceholderPatterns.WALL_TEXT;
import static dev.citegate.extract.PlaceholderPatterns.WALL_TITLE;

import dev.citegate.error.Failure;
import dev.citegate.error.SourceFault;
import dev.citegate.extract.html.Block;
import dev.citegate.extract.html.Layout;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Recognises pages that stand in for the content that was asked for. Each needs both little text
 * and a signal, so that an article about such pages is still read.
 */
final class Placeholders {
  private static final int SHORT_PAGE = 1200;
  private static final int SHORT_NOTICE = 500;

  /** Less than a sentence. */
  private static final int NEXT_TO_NOTHING = 60;

  private static final Pattern TITLE_PARTS = Pattern.compile(" [-–—|·•»:]+ |[|:]");

  private final Element page;
  private final @Nullable String title;
  private final List<Block> main;
  private final int mainLength;

  /** The layout's main content is already marked. */
  Placeholders(Element page, Layout layout, @Nullable String title) {
    this.page = page;
    this.title = title;
    main = layout.blocks().stream().filter(Block::main).toList();
    mainLength = main.stream().mapToInt(block -> block.text().length()).sum();
  }

  void refuseWallOrMissingPage() {
    if (mainLength >= SHORT_PAGE) {
      return;
    }
    if (isWall()) {
      throw SourceFault.BOT_WALL.failure(
          "The site answered with a check for bots, not with the page.");
    }
    if (signals(MISSING_TITLE, MISSING_TEXT)) {
      throw SourceFault.SOFT_404.failure("The site answered that the page does not exist.");
    }
  }

  static Failure needsScript() {
    return unavailable("The page shows its content only when JavaScript runs.");
  }

  /** True if the page is a frame for a script to fill. */
  boolean isShell() {
    if (mainLength >= SHORT_NOTICE) {
      return false;
    }
    List<Block> content =
        main.stream()
            .filter(block -> !block.furniture() && block.level() == 0 && block.linkShare() < 0.9)
            .filter(block -> !isLoadingNotice(block))
            .toList();
    if (says(NEEDS_SCRIPT)) {
      return isNextToNothing(
          content.stream().filter(block -> !isAboutBrowsers(block.text())).toList());
    }
    if (page.selectFirst("script:not([type*=json]), noscript") == null) {
      return false;
    }
    return main.stream().allMatch(Placeholders::isLoadingNotice)
        || (content.isEmpty() && main.stream().anyMatch(Placeholders::isLoadingNotice))
        || (isNextToNothing(content)
            && page.select(MOUNT_POINTS).stream().limit(10).anyMatch(Placeholders::isUnfilled));
  }

  private static boolean isLoadingNotice(Block block) {
    return LOADING.matcher(block.text()).matches();
  }

  private static boolean isAboutBrowsers(String text) {
    return NEEDS_SCRIPT.matcher(text).find() || text.contains("rowser"); // With either initial.
  }

  private static boolean isUnfilled(Element mount) {
    return !mount.hasText() || LOADING.matcher(mount.text()).matches();
  }

  private static boolean isNextToNothing(List<Block> blocks) {
    return blocks.stream().noneMatch(Block::endsSentence)
        && blocks.stream().mapToInt(block -> block.text().length()).sum() < NEXT_TO_NOTHING;
  }

  private boolean isWall() {
    return signals(WALL_TITLE, WALL_TEXT)
        || ((isNextToNothing(main) || says(WALL_TEXT)) && page.selectFirst(WALL_MARKUP) != null);
  }

  /** The more text a page has, the more it takes to show that it is a stand-in. */
  private boolean signals(Pattern inTitle, Pattern inText) {
    return mainLength < SHORT_NOTICE
        ? isTitled(inTitle) || says(inText)
        : isTitled(inTitle) && says(inText);
  }

  private boolean isTitled(Pattern pattern) {
    Element declared = page.selectFirst("title");
    return Stream.concat(
            Stream.of(title == null ? "" : title, declared == null ? "" : declared.text()),
            main.stream().limit(1).map(Block::text))
        .filter(text -> text.length() < 200)
        .flatMap(TITLE_PARTS::splitAsStream)
        .filter(part -> part.chars().anyMatch(Character::isLetterOrDigit))
        .anyMatch(pattern.asMatchPredicate());
  }

  private boolean says(Pattern pattern) {
    return main.stream().map(Block::text).anyMatch(pattern.asPredicate());
  }

  private static Failure unavailable(String message) {
    return SourceFault.PLACEHOLDER.failure(message);
  }
}
