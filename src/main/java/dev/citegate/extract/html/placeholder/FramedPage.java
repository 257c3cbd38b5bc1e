package dev.citegate.extract.html.placeholder;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.html.Frame;
import dev.citegate.extract.html.Layout;
import dev.citegate.extract.html.TextBlock;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Recognises a page that is only a frame around another document. */
public final class FramedPage {
  /** Trackers, buttons and players of sound are less high or wide than this. */
  private static final int SMALLEST_PIXELS = 200;

  /**
   * A caption or a line such as "Read the report below." may stand beside a frame that fills the
   * page.
   */
  private static final int LONGEST_CAPTION = 120;

  private static final Pattern PIXELS = Pattern.compile("(\\d{1,6})(?:px)?");
  private static final Pattern FULL_HEIGHT =
      Pattern.compile("(?<!-)height\\W{0,3}(?:100%|\\d{2,3}vh)");
  private static final Pattern MAIN_NAME =
      Pattern.compile("(?i)main|content(?!s)|body|text|inhalt");
  private static final Pattern SIDE_NAME =
      Pattern.compile("(?i)nav|menu|toc|contents|left|top|head|banner|foot");
  private static final Pattern OTHER_SCHEME = Pattern.compile("(?i)(?!https?:)[a-z]+:");

  private FramedPage() {}

  /**
   * The address of that document, or empty if the page has something of its own to say.
   *
   * @throws Failure {@code CONTENT_UNAVAILABLE} if the page is frames, and no one of them can be
   *     followed
   */
  public static Optional<String> target(Layout layout) {
    int ownText =
        layout.blocks().stream()
            .filter(block -> !block.furniture() && !block.isTitle() && !block.isMostlyLink())
            .mapToInt(TextBlock::length)
            .sum();
    List<Frame> frames =
        layout.frames().stream()
            .filter(frame -> !frame.furniture() && !isSmall(frame.element()))
            .filter(frame -> ownText == 0 || (ownText <= LONGEST_CAPTION && fillsPage(frame)))
            .toList();
    if (frames.isEmpty() || Placeholders.hasStory(layout.blocks())) {
      return Optional.empty();
    }
    List<Frame> chosen = frames.size() == 1 ? frames : likelyContent(frames);
    String address =
        chosen.size() == 1 && !chosen.getFirst().element().hasAttr("srcdoc")
            ? chosen.getFirst().address()
            : "";
    if (address.isEmpty() || OTHER_SCHEME.matcher(address).lookingAt()) {
      throw new Failure(
          ErrorCode.CONTENT_UNAVAILABLE,
          "The page's content is in frames, with no one address to follow.");
    }
    return Optional.of(address);
  }

  /**
   * The frames that are named as the content, or else those that are not named as anything else.
   */
  private static List<Frame> likelyContent(List<Frame> frames) {
    List<Frame> named =
        frames.stream()
            .filter(frame -> MAIN_NAME.matcher(frame.element().attr("name")).find())
            .toList();
    return named.size() == 1
        ? named
        : frames.stream()
            .filter(frame -> !SIDE_NAME.matcher(frame.element().attr("name")).find())
            .toList();
  }

  private static boolean isSmall(Element frame) {
    return Stream.of("width", "height")
        .map(side -> PIXELS.matcher(frame.attr(side)))
        .anyMatch(size -> size.matches() && Integer.parseInt(size.group(1)) < SMALLEST_PIXELS);
  }

  private static boolean fillsPage(Frame frame) {
    Element element = frame.element();
    return frame.holdsPdf()
        || element.attr("height").equals("100%")
        || FULL_HEIGHT.matcher(element.attr("style")).find();
  }
}
