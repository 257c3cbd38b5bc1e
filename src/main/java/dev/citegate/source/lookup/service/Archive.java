package dev.citegate.source.lookup.service;

import static dev.citegate.config.LookupService.ARCHIVE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.fetch.SiteReply;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.source.lookup.service.ServiceCalls.Request;
import dev.citegate.work.Deadline;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The Wayback Machine. A dead page's latest capture is often of its death: a 404, a redirect or a
 * parked domain. The index is then asked for earlier ones.
 */
public record Archive(ServiceCalls calls) {
  private static final Pattern PLAYBACK = Pattern.compile("/web/(\\d{1,14})(?:id_)?/(.+)");
  private static final Pattern INDEX_ROW = Pattern.compile("(?m)^\\S+ (\\d{14}) \\S+ \\S+ 200 ");
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuuMMddHHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

  /**
   * A stored reply.
   *
   * @param url where a person sees it
   * @param document null if it is no page
   * @param moved whether the link then redirected to it, from another address
   */
  public record Capture(String url, Instant at, @Nullable Document document, boolean moved) {
    private boolean isThePage() {
      return document != null && !moved;
    }
  }

  /** The best capture, which may still hold no page. Nothing if the link was never captured. */
  public Optional<Capture> find(WebUrl link, Asking asking) {
    return calls.remembered(
        new Request(ARCHIVE, "/web/" + link.href(), false),
        Capture.class,
        asking,
        () ->
            nearest(link, STAMP.format(Instant.now()), asking.deadline())
                .map(
                    latest ->
                        latest.isThePage() ? latest : earlier(link, latest, asking.deadline())));
  }

  private Capture earlier(WebUrl link, Capture latest, Deadline deadline) {
    try {
      for (String stamp : stampsToTry(link, latest, deadline)) {
        Optional<Capture> capture = nearest(link, stamp, deadline).filter(Capture::isThePage);
        if (capture.isPresent()) {
          return capture.get();
        }
      }
    } catch (Failure e) {
      if (latest.document() == null) {
        throw e;
      }
    }
    return latest;
  }

  /**
   * Of one capture a year: the last, the middle and the first, since a domain is parked at its end.
   */
  private List<String> stampsToTry(WebUrl link, Capture latest, Deadline deadline) {
    String query =
        "/cdx/search/cdx?url="
            + ServiceCalls.encoded(link.href())
            + "&filter=statuscode:200&collapse=timestamp:4&limit=50";
    String rows =
        calls.get(
            new Request(ARCHIVE, query, true),
            deadline,
            (url, reply) -> new String(ServiceCalls.bodyOf(reply), UTF_8));
    List<String> stamps =
        INDEX_ROW
            .matcher(rows)
            .results()
            .map(row -> row.group(1))
            .filter(stamp -> !latest.url().contains(stamp))
            .toList();
    return stamps.isEmpty()
        ? stamps
        : Stream.of(stamps.getLast(), stamps.get(stamps.size() / 2), stamps.getFirst())
            .distinct()
            .toList();
  }

  private Optional<Capture> nearest(WebUrl link, String stamp, Deadline deadline) {
    return calls.get(
        new Request(ARCHIVE, "/web/" + stamp + "id_/" + link.href(), false),
        deadline,
        (url, reply) -> capture(link, url, reply, deadline));
  }

  private Optional<Capture> capture(WebUrl link, WebUrl url, SiteReply reply, Deadline deadline) {
    Matcher playback = PLAYBACK.matcher(url.requestTarget());
    ServiceCalls.expect(playback.find());
    String original = playback.group(2);
    boolean moved = !bare(original).equals(bare(link.href()));
    String shown = calls.baseOf(ARCHIVE) + "/web/" + playback.group(1) + "/" + original;
    Instant at = reply.date("Memento-Datetime");
    if (at == null) {
      // The archive's own reply, and not a stored one.
      if (reply.status() == 404) {
        return moved
            ? Optional.of(new Capture(shown, Instant.EPOCH, null, true))
            : Optional.empty();
      }
      throw new Failure(
          ErrorCode.UPSTREAM_HTTP_FAILURE,
          reply.status() == 403
              ? "It does not show that site."
              : "It answered with HTTP status " + reply.status() + ", and no capture.");
    }
    // A redirect to a site's front page is how many sites say that a page is gone.
    boolean gone = !SiteReply.isPage(reply.status()) || (moved && !bare(original).contains("/"));
    return Optional.of(
        new Capture(shown, at, gone ? null : read(reply, original, deadline), moved));
  }

  private static @Nullable Document read(SiteReply reply, String original, Deadline deadline) {
    byte[] body = reply.body();
    try {
      return Markup.read(body, reply.contentType(), original, deadline);
    } catch (Failure noPage) {
      deadline.check();
      return null;
    }
  }

  /** The archive takes these spellings for one address. */
  private static String bare(String url) {
    return url.toLowerCase(Locale.ROOT)
        .replaceAll("^https?:/+(?:www\\.)?|:(?:80|443)(?=/|$)|/$", "");
  }
}
