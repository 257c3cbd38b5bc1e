package dev.citegate.extract.html.placeholder;

import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.ACCOUNT_WORDS;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.ASIDES;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.CHALLENGE_SCRIPT;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.DOMAIN;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.FORM_VIEWER;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.LOADING;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.MAINTENANCE;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.MISSING_TEXT;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.MISSING_TITLE;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.MOUNT_POINTS;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.NEEDS_SCRIPT;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.PAGE_BODIES;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.PARKED_BY_NAME;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.PARKED_MARKUP;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.PARKED_SCRIPT;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.PARKED_TEXT;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.PARKED_TITLE;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.PATIENCE;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.PROOF_OF_WORK_MARKUP;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.SIGN_IN;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.SIGN_IN_ELSEWHERE;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.SIGN_IN_TITLE;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.TEST_FOR_BOTS;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.WAITING;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.WALL_MARKUP;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.WALL_TEXT;
import static dev.citegate.extract.html.placeholder.PlaceholderPatterns.WALL_TITLE;

import dev.citegate.document.Passage.Kind;
import dev.citegate.error.Failure;
import dev.citegate.error.SourceFault;
import dev.citegate.extract.html.Layout;
import dev.citegate.extract.html.TextBlock;
import dev.citegate.extract.text.TextRun;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Recognises pages that stand in for the content that was asked for. Each needs both little text
 * and a signal, so that an article about such pages is still read.
 */
public final class Placeholders {
  private static final int SHORT_SALES_PAGE = 5000;
  private static final int LONGEST_CHALLENGE = 20_000;
  private static final int MOST_SCRIPTS = 10;
  private static final int SHORT_PAGE = 1200;
  private static final int SHORT_NOTICE = 500;
  private static final int SHORT_FOOTER = 300;
  private static final int SHORTEST_STORY = 200;
  private static final int LONGEST_TITLE = 200;
  private static final int MOST_MOUNT_POINTS = 10;

  /** Less than a sentence. */
  private static final int NEXT_TO_NOTHING = 60;

  private static final String PASSWORD = "input[type=password]";
  private static final String ANY_FIELD =
      PASSWORD
          + ", form input:not([type=hidden], [type=search], [name=q], [name=s], [name*=search], [name=query])";
  private static final String EDGES = "header, nav, aside, footer";

  private static final Pattern TITLE_PARTS = Pattern.compile(" [-–—|·•»:]+ |[|:]");

  private final Element page;
  private final List<String> titles;
  private final List<TextBlock> blocks;
  private final List<TextBlock> main;
  private final int mainLength;

  /** The layout's main content is already marked. */
  public Placeholders(Element page, Layout layout, @Nullable String title) {
    this.page = page;
    blocks = layout.blocks();
    main = blocks.stream().filter(TextBlock::main).toList();
    mainLength = main.stream().mapToInt(block -> block.text().length()).sum();
    titles = titleParts(title);
  }

  public void refuseStandIn() {
    if (ConsentWall.isOne(page, blocks, titles)) {
      throw SourceFault.BOT_WALL.failure(
          "The site answered with a request to accept cookies, not with the page.");
    }
    if (mainLength >= SHORT_SALES_PAGE) {
      return;
    }
    if (isParked()) {
      throw SourceFault.SOFT_404.failure("The domain is parked, expired or for sale.");
    }
    if (page.selectFirst(PROOF_OF_WORK_MARKUP) != null || (mainLength < SHORT_PAGE && isWall())) {
      throw SourceFault.BOT_WALL.failure(
          "The site answered with a check for bots, not with the page.");
    }
    if (mainLength >= SHORT_PAGE) {
      return;
    }
    if (signals(MISSING_TITLE, MISSING_TEXT)) {
      throw SourceFault.SOFT_404.failure("The site answered that the page does not exist.");
    }
    if (says(FORM_VIEWER) || saysOnly(WAITING)) {
      throw unavailable("The site answered with a notice to wait, not with the document.");
    }
    if (saysOnly(SIGN_IN) || isSignInForm()) {
      throw SourceFault.SIGN_IN_WALL.failure(
          "The site shows the page only to readers who have signed in.");
    }
    if (saysOnly(MAINTENANCE)) {
      throw unavailable("The site answered that it is down for maintenance.");
    }
  }

  public static Failure needsScript() {
    return unavailable("The page shows its content only when JavaScript runs.");
  }

  /** True if the page is a frame for a script to fill. */
  public boolean isShell() {
    if (hasOnlyMenus() && hasScripts()) {
      return true;
    }
    if (mainLength >= SHORT_NOTICE) {
      return false;
    }
    List<TextBlock> content = content();
    if (says(NEEDS_SCRIPT)) {
      return isNextToNothing(
          content.stream().filter(block -> !isAboutBrowsers(block.text())).toList());
    }
    if (!hasScripts()) {
      return false;
    }
    return main.stream().allMatch(Placeholders::isLoadingNotice)
        || (content.isEmpty() && main.stream().anyMatch(Placeholders::isLoadingNotice))
        || (isNextToNothing(content) && hasUnfilled(MOUNT_POINTS));
  }

  /** What is left of the main text without its headings, links and spinners. */
  private List<TextBlock> content() {
    return main.stream()
        .filter(block -> !block.furniture() && !block.isTitle() && !block.isAllLink())
        .filter(block -> !isLoadingNotice(block))
        .toList();
  }

  /**
   * A list of links can be what a page is for, so a long one outside the menus counts unless the
   * page's body is empty.
   */
  private boolean hasOnlyMenus() {
    if (!content().isEmpty()
        || blocks.stream().noneMatch(TextBlock::isAllLink)
        || blocks.stream().mapToInt(TextBlock::prose).sum() >= SHORT_FOOTER) {
      return false;
    }
    List<TextBlock> outside =
        blocks.stream().filter(block -> !block.furniture() && !isLoadingNotice(block)).toList();
    return isNextToNothing(outside)
        || (outside.stream().allMatch(block -> block.length() <= TextBlock.LONGEST_LABEL)
            && hasUnfilled(PAGE_BODIES));
  }

  private boolean hasScripts() {
    return page.selectFirst("script:not([type*=json]), noscript") != null;
  }

  private boolean hasUnfilled(String selector) {
    return page.select(selector).stream()
        .limit(MOST_MOUNT_POINTS)
        .anyMatch(Placeholders::isUnfilled);
  }

  private boolean saysOnly(Pattern notice) {
    return says(notice)
        && isNextToNothing(
            content().stream()
                .filter(
                    block ->
                        !notice.matcher(block.text()).find()
                            && !ASIDES.matcher(block.text()).find())
                .toList());
  }

  private static boolean isLoadingNotice(TextBlock block) {
    return LOADING.matcher(block.text()).matches();
  }

  private static boolean isAboutBrowsers(String text) {
    return NEEDS_SCRIPT.matcher(text).find() || text.contains("rowser"); // With either initial.
  }

  private static boolean isUnfilled(Element mount) {
    return !mount.hasText() || LOADING.matcher(mount.text()).matches();
  }

  /** A long paragraph counts wherever it stands, since a short article can pass for furniture. */
  static boolean hasStory(List<TextBlock> blocks) {
    return blocks.stream()
        .anyMatch(block -> block.prose() >= SHORTEST_STORY && !ConsentWall.isAboutConsent(block));
  }

  static boolean isNextToNothing(List<TextBlock> blocks) {
    return blocks.stream().noneMatch(TextBlock::endsSentence)
        && blocks.stream().mapToInt(block -> block.text().length()).sum() < NEXT_TO_NOTHING;
  }

  private boolean isWall() {
    return signals(WALL_TITLE, WALL_TEXT)
        || ((isNextToNothing(main) || says(WALL_TEXT)) && page.selectFirst(WALL_MARKUP) != null)
        || (mainLength < SHORT_NOTICE && says(TEST_FOR_BOTS) && says(PATIENCE))
        || ((isNextToNothing(content()) || saysOnly(WAITING)) && runs(CHALLENGE_SCRIPT));
  }

  private boolean isParked() {
    if (page.selectFirst(PARKED_MARKUP) != null || (blocks.isEmpty() && runs(PARKED_SCRIPT))) {
      return true;
    }
    // Above a list of adverts, the offer is a banner and not the main text.
    return signals(PARKED_TITLE, PARKED_TEXT)
        || (main.stream().noneMatch(TextBlock::endsSentence)
            && mainLength < SHORT_NOTICE
            && says(PARKED_TEXT, blocks))
        || (mainLength < SHORT_NOTICE
            && !titles.isEmpty()
            && DOMAIN.matcher(titles.getFirst()).matches()
            && says(PARKED_BY_NAME));
  }

  /** A box for signing in stands beside many a short page, so the page must have no more to say. */
  private boolean isSignInForm() {
    boolean titled = isTitled(SIGN_IN_TITLE);
    Element field =
        page.select(titled ? ANY_FIELD : PASSWORD).stream()
            .filter(input -> input.closest(titled && input.is(PASSWORD) ? "aside" : EDGES) == null)
            .findFirst()
            .orElse(null);
    if (field == null && !(titled && says(SIGN_IN_ELSEWHERE, blocks))) {
      return false;
    }
    Element form = field == null ? null : field.closest("form");
    // Some sites wrap every page in one form, so what is in it counts too.
    List<TextBlock> inForm = blocks.stream().filter(block -> isIn(form, block)).toList();
    List<TextBlock> others =
        Stream.concat(content().stream(), inForm.stream())
            .distinct()
            .filter(block -> !block.isAllLink() && !isAboutAccounts(block.text()))
            .toList();
    if (others.stream().mapToInt(TextBlock::length).sum() >= SHORTEST_STORY
        || others.stream().anyMatch(Placeholders::isData)) {
      return false;
    }
    return titled
        || (blocks.stream().filter(block -> !block.furniture()).mapToInt(TextBlock::length).sum()
                < SHORT_NOTICE
            && !hasStory(main)
            && (says(ACCOUNT_WORDS) || !inForm.isEmpty())
            && isNextToNothing(others.stream().filter(block -> !isIn(form, block)).toList()));
  }

  /** A line with a figure, such as what members pay, states a fact. */
  private static boolean isAboutAccounts(String text) {
    return ASIDES.matcher(text).find()
        || (ACCOUNT_WORDS.matcher(text).find() && text.chars().noneMatch(Character::isDigit));
  }

  private static boolean isData(TextBlock block) {
    return block.kind() == Kind.CODE
        || block.cells().stream().anyMatch(cell -> !cell.header().isEmpty());
  }

  private static boolean isIn(@Nullable Element form, TextBlock block) {
    return form != null && form.equals(block.box().element().closest("form"));
  }

  /** A whole site's scripts may hold anything, so only short ones on a page with no menus count. */
  private boolean runs(Pattern script) {
    return blocks.stream().mapToInt(TextBlock::length).sum() < SHORT_NOTICE
        && page.select("script").stream()
            .limit(MOST_SCRIPTS)
            .map(Element::data)
            .anyMatch(code -> code.length() < LONGEST_CHALLENGE && script.matcher(code).find());
  }

  /** The more text a page has, the more it takes to show that it is a stand-in. */
  private boolean signals(Pattern inTitle, Pattern inText) {
    return mainLength < SHORT_NOTICE
        ? isTitled(inTitle) || says(inText)
        : isTitled(inTitle) && says(inText);
  }

  private boolean isTitled(Pattern pattern) {
    return titles.stream().anyMatch(pattern.asMatchPredicate());
  }

  private List<String> titleParts(@Nullable String title) {
    Element declared = page.selectFirst("title");
    return Stream.concat(
            Stream.of(title == null ? "" : title, declared == null ? "" : declared.text()),
            main.stream().limit(1).map(TextBlock::text))
        .filter(text -> text.length() < LONGEST_TITLE)
        .flatMap(TITLE_PARTS::splitAsStream)
        .filter(part -> part.chars().anyMatch(Character::isLetterOrDigit))
        .toList();
  }

  private boolean says(Pattern pattern) {
    return says(pattern, main);
  }

  /** What a page quotes, it does not say of itself. */
  private static boolean says(Pattern pattern, List<TextBlock> blocks) {
    return blocks.stream()
        .map(block -> TextRun.withoutQuotations(block.text()))
        .anyMatch(pattern.asPredicate());
  }

  private static Failure unavailable(String message) {
    return SourceFault.PLACEHOLDER.failure(message);
  }
}
