package dev.citegate.extract.meta;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When a page was published and when it was changed. Neither ever stands in for the other. */
final class PageDates {
  private static final int HOURS_WEST_OF_UTC = 10;
  private static final int HOURS_EAST_OF_UTC = 12;
  private static final int LONGEST_META_NAME = 80;
  private static final int MOST_SCRIPT_DATES = 20;
  private static final Pattern PUBLISHED_NAME =
      Pattern.compile("publi(?:sh|cation)|pub[-_.]?(?:date|time)|issued|release[-_]?date|posted");
  private static final Pattern DATE_NAME =
      Pattern.compile(
          "(?:^|[.:_-])(?:date|created)$|creat\\w*[-_.]?(?:date|time|at)|date.?created|display.?date");
  private static final Pattern MODIFIED_NAME = Pattern.compile("modif|updated|revised|lastmod");
  private static final Pattern IN_ADDRESS =
      Pattern.compile("[/_-]((?:19|20)\\d\\d)([/-]?)(\\d\\d|[a-z]{3})\\2(\\d\\d)(?:[/_.-]|$)");
  private static final Pattern IN_SCRIPT =
      Pattern.compile(
          "ubli(?:shed|sh|cation)?_?(?:date|at|time|on)?\\\\?[\"']?\\s*+[:=]\\s*+\\\\?[\"']([^\"'\\\\]{8,40})",
          CASE_INSENSITIVE);

  private static final int DAY = "yyyy-mm-dd".length();

  private final MetaElements declared;
  private final JsonLd jsonLd;
  private final DateText reader;
  private final Datelines datelines;

  PageDates(MetaElements declared, JsonLd jsonLd, DateText reader, Datelines datelines) {
    this.declared = declared;
    this.jsonLd = jsonLd;
    this.reader = reader;
    this.datelines = datelines;
  }

  /** The address is the one that the page gives for itself. */
  @Nullable String published(@Nullable String address) {
    String date =
        mostTrusted(
            List.of(
                () -> reader.parse(declared.meta("article:published_time")),
                () -> reader.parse(jsonLd.get("datePublished")),
                () -> reader.parse(declared.meta("citation_publication_date", "citation_date")),
                () -> inMeta(unlessModified(PUBLISHED_NAME)),
                datelines::markedPublished,
                () -> reader.parse(jsonLd.get("datePosted")),
                () -> reader.parse(jsonLd.get("dateCreated")),
                () -> inScripts(declared.jsonLdScripts),
                datelines::besideHeadline,
                () -> inMeta(unlessModified(DATE_NAME)),
                () -> inAddress(address),
                datelines::furtherOff,
                () -> reader.parse(jsonLd.get("uploadDate")),
                () -> inScripts(declared.otherScripts),
                datelines::undisputed));
    return date == null ? null : asShown(date, inAddress(address));
  }

  /**
   * A timestamp in UTC can fall on another day than the one that the publisher prints, and a
   * citation gives the printed day.
   */
  private String asShown(String timestamp, @Nullable String dayInAddress) {
    if (!timestamp.endsWith("Z") && !timestamp.endsWith("+00:00")) {
      return timestamp;
    }
    String shown = dayInAddress != null ? dayInAddress : datelines.printedBesideHeadline();
    OffsetDateTime moment = OffsetDateTime.parse(timestamp);
    boolean elsewhere =
        Stream.of(moment.minusHours(HOURS_WEST_OF_UTC), moment.plusHours(HOURS_EAST_OF_UTC))
            .anyMatch(local -> local.toLocalDate().toString().equals(shown));
    return shown != null && elsewhere && !timestamp.startsWith(shown) ? shown : timestamp;
  }

  @Nullable String modified() {
    return mostTrusted(
        List.of(
            () -> reader.parse(declared.meta("article:modified_time")),
            () -> reader.parse(jsonLd.get("dateModified")),
            () -> inMeta(MODIFIED_NAME.asPredicate()),
            datelines::modified));
  }

  /**
   * The first source with a date decides; a later one may only add the day to its month or year.
   */
  private static @Nullable String mostTrusted(List<Supplier<@Nullable String>> sources) {
    String best = null;
    for (Supplier<@Nullable String> source : sources) {
      String date = source.get();
      if (date != null && (best == null || date.startsWith(best))) {
        best = date;
      }
      if (best != null && best.length() >= DAY) {
        break;
      }
    }
    return best;
  }

  private static Predicate<String> unlessModified(Pattern names) {
    return names.asPredicate().and(MODIFIED_NAME.asPredicate().negate());
  }

  private @Nullable String inMeta(Predicate<String> wanted) {
    for (Map.Entry<String, String> meta : declared.metas.entrySet()) {
      String name = meta.getKey();
      if (name.length() < LONGEST_META_NAME && wanted.test(name) && !name.contains("publisher")) {
        String date = reader.parse(meta.getValue());
        if (date != null) {
          return date;
        }
      }
    }
    return null;
  }

  private @Nullable String inAddress(@Nullable String address) {
    Matcher path = IN_ADDRESS.matcher(address == null ? "" : address);
    if (!path.find()) {
      return null;
    }
    return Character.isDigit(path.group(3).charAt(0))
        ? reader.parse(path.group(1) + "-" + path.group(3) + "-" + path.group(4))
        : reader.parse(path.group(4) + " " + path.group(3) + " " + path.group(1));
  }

  /** Scripts also list other articles, so their word counts only if they all agree on the day. */
  private @Nullable String inScripts(List<String> scripts) {
    return DateText.agreed(
        scripts.stream()
            .flatMap(this::datesIn)
            .filter(date -> date.length() >= DAY)
            .limit(MOST_SCRIPT_DATES)
            .toList());
  }

  private Stream<String> datesIn(String script) {
    Stream.Builder<String> dates = Stream.builder();
    Matcher field = IN_SCRIPT.matcher(script);
    // "Published" or "published": indexOf passes over long scripts far faster than a pattern does.
    for (int at = script.indexOf("ubli"); at >= 0; at = script.indexOf("ubli", at + 1)) {
      if (field.region(at, script.length()).lookingAt()) {
        String date = reader.parse(field.group(1));
        if (date != null) {
          dates.add(date);
        }
      }
    }
    return dates.build();
  }
}
