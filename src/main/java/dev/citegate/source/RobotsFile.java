package dev.citegate.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRules.RobotRule;
import crawlercommons.robots.SimpleRobotRulesParser;
import dev.citegate.fetch.pace.Pacer;
import dev.citegate.fetch.url.WebUrl;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The rules of one robots.txt for one crawler, by RFC 9309. */
final class RobotsFile {
  static final int MAX_BYTES = 500 * 1024;

  private static final int BYTES_PER_RULE = 80;

  private static final long MAX_COMPARISONS = 200_000_000;

  /** Held so that its level lasts: a stranger's faulty file is nothing for our log. */
  private static final Logger LIBRARY_LOG = Logger.getLogger("crawlercommons");

  static {
    LIBRARY_LOG.setLevel(Level.OFF);
  }

  private final SimpleRobotRules rules;
  private final long wildcardCharacters;

  private RobotsFile(SimpleRobotRules rules) {
    this.rules = rules;
    wildcardCharacters =
        rules.getRobotRules().stream()
            .map(RobotRule::getPrefix)
            .filter(pattern -> pattern.contains("*"))
            .mapToLong(String::length)
            .sum();
  }

  static RobotsFile parse(byte[] content, String productToken) {
    // A long crawl delay is no ban.
    var parser = new SimpleRobotRulesParser(Long.MAX_VALUE, 0);
    return new RobotsFile(
        parser.parseContent(
            "http://site.invalid/robots.txt",
            withoutTags(wholeLines(content)),
            "text/plain",
            List.of(productToken)));
  }

  /** The name that robots.txt knows us by: {@code citegate} for {@code Citegate/1.0 (+…)}. */
  static String productToken(String userAgent) {
    return userAgent.split("[^A-Za-z_-]", 2)[0].toLowerCase(Locale.ROOT);
  }

  boolean allows(WebUrl url) {
    return rules.isAllowed("http://site.invalid" + url.requestTarget());
  }

  /** Matching cannot be interrupted, and at worst tries each pattern at each place in the URL. */
  boolean isTooCostlyFor(WebUrl url) {
    return wildcardCharacters * url.requestTarget().length() > MAX_COMPARISONS;
  }

  /** Zero if the file asks for none. */
  Duration crawlDelay() {
    return Duration.ofMillis(Math.clamp(rules.getCrawlDelay(), 0, Pacer.LONGEST_HOLD.toMillis()));
  }

  boolean isEmpty() {
    return rules.getRobotRules().isEmpty();
  }

  /** Roughly, on the heap. */
  int bytes() {
    return rules.getRobotRules().stream()
        .mapToInt(rule -> BYTES_PER_RULE + rule.getPrefix().length())
        .sum();
  }

  /**
   * The library strips tags from a file that looks like HTML, in quadratic time. In a rule, the
   * escape means what the character did.
   */
  private static byte[] withoutTags(byte[] content) {
    return new String(content, ISO_8859_1).replace("<", "%3C").getBytes(ISO_8859_1);
  }

  /** A rule that the size limit cut short would cover more than its author meant. */
  private static byte[] wholeLines(byte[] content) {
    if (content.length < MAX_BYTES) {
      return content;
    }
    int end = MAX_BYTES;
    while (end > 0 && content[end - 1] != '\n' && content[end - 1] != '\r') {
      end--;
    }
    return Arrays.copyOf(content, end);
  }
}
