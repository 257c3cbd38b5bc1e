package dev.citegate.source;

import dev.citegate.config.Settings;
import dev.citegate.config.Settings.RobotsPolicy;
import dev.citegate.document.Document;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.fetch.Validators;
import dev.citegate.fetch.body.BodyLimit;
import dev.citegate.fetch.url.UrlPolicy;
import dev.citegate.fetch.url.WebUrl;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page as it was read, with enough of how it was reached to hold it to later, stricter settings.
 * Nothing in it depends on a question.
 *
 * @param robotsToken the name under which robots.txt was asked, or null if it was not
 * @param freshUntil from when the site wants to be asked again, or null if it does not say
 */
public record Snapshot(
    Source.Answer answer,
    Document document,
    List<Hop> hops,
    int bodyBytes,
    boolean pdf,
    @Nullable String robotsToken,
    @Nullable Warning robotsWarning,
    @Nullable Instant freshUntil,
    Validators validators) {

  /** Addresses are in hex, which no later reader can mistake for a name to look up. */
  public record Hop(String url, List<String> addresses) {
    static Hop of(WebUrl url, List<InetAddress> addresses) {
      return new Hop(
          url.href(),
          addresses.stream().map(each -> HexFormat.of().formatHex(each.getAddress())).toList());
    }

    private boolean isAllowedBy(UrlPolicy policy) {
      try {
        WebUrl parsed = WebUrl.parse(url);
        policy.check(parsed);
        for (String address : addresses) {
          if (!policy.allows(parsed, InetAddress.getByAddress(HexFormat.of().parseHex(address)))) {
            return false;
          }
        }
        return true;
      } catch (Failure | UnknownHostException e) {
        return false;
      }
    }
  }

  /** Whether the same fetch would have been allowed under today's settings. */
  boolean isAllowedBy(Settings.Fetch settings, UrlPolicy policy) {
    return hops.size() - 1 <= settings.maxRedirects()
        && bodyBytes <= BodyLimit.of(settings).bytesFor(pdf)
        && satisfiesRobotsPolicy(settings)
        && hops.stream().allMatch(hop -> hop.isAllowedBy(policy));
  }

  public boolean isFreshAt(Instant now) {
    return freshUntil == null || now.isBefore(freshUntil);
  }

  /** A copy that is stale at once is of use only if the site can confirm it. */
  boolean isWorthKeeping() {
    return isFreshAt(answer.retrievedAt()) || !validators.equals(Validators.NONE);
  }

  Source.WebPage toPage(Settings.Fetch settings, boolean fromCache, Attachment attachment) {
    var warnings = new ArrayList<>(document.warnings());
    if (robotsWarning != null && settings.robotsPolicy() != RobotsPolicy.IGNORE) {
      warnings.add(robotsWarning);
    }
    if (fromCache) {
      warnings.add(
          new Warning(
              "SERVED_FROM_CACHE",
              "This copy was retrieved at "
                  + answer.retrievedAt()
                  + ". Set max_age_seconds to 0 for a fresh one."));
    }
    return new Source.WebPage(answer, document, fromCache, List.copyOf(warnings), attachment);
  }

  private boolean satisfiesRobotsPolicy(Settings.Fetch settings) {
    boolean asked = RobotsFile.productToken(settings.userAgent()).equals(robotsToken);
    return switch (settings.robotsPolicy()) {
      case IGNORE -> true;
      case WARN -> asked;
      case ENFORCE -> asked && robotsWarning == null;
    };
  }
}
