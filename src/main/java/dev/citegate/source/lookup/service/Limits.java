package dev.citegate.source.lookup.service;

import dev.citegate.config.LookupService;
import dev.citegate.fetch.SiteReply;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How hard a service may be used by all nodes together, a little under what it publishes.
 *
 * @param gap between any two requests
 * @param searchGap between two searches
 * @param lanes requests at once, or 0 if it names no limit
 */
record Limits(Duration gap, Duration searchGap, int lanes) {
  private static final Pattern COUNT = Pattern.compile("([1-9]\\d{0,3})s?");

  /** {@code named} says that we give an e-mail address, for which Crossref allows more. */
  static Limits of(LookupService service, boolean named) {
    return switch (service) {
      case DOI, EUROPE_PMC -> millis(110, 0, 0);
      case CROSSREF -> named ? millis(110, 360, 3) : millis(220, 1050, 1);
      case DATACITE -> millis(630, 0, 0);
      case ARXIV -> millis(3100, 0, 1);
      case ARCHIVE -> millis(130, 2600, 0);
    };
  }

  /** These, or what a reply's headers ask for where that is less. */
  Limits loweredBy(SiteReply reply) {
    int requests = count(reply, "x-rate-limit-limit");
    int seconds = count(reply, "x-rate-limit-interval");
    int atOnce = count(reply, "x-concurrency-limit");
    long asked = requests == 0 ? 0 : 1100L * seconds / requests;
    return new Limits(
        Duration.ofMillis(Math.max(gap.toMillis(), asked)),
        searchGap,
        atOnce == 0 ? lanes : Math.min(lanes, atOnce));
  }

  private static int count(SiteReply reply, String header) {
    Matcher count = COUNT.matcher(reply.first(header));
    return count.matches() ? Integer.parseInt(count.group(1)) : 0;
  }

  private static Limits millis(int gap, int searchGap, int lanes) {
    return new Limits(Duration.ofMillis(gap), Duration.ofMillis(searchGap), lanes);
  }
}
