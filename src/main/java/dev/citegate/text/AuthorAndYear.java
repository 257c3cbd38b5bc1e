package dev.citegate.text;

import java.time.ZoneId;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells "(Rask, 2024)", which cites, from "(Paris, 1850)", which says where and when. In doubt it
 * is part of the claim: a citation that is kept can cost a verdict, but a fact that is dropped
 * gives a wrong one.
 */
public final class AuthorAndYear {
  private static final String ONE =
      MarkSyntax.AUTHORS + "(?:,|(?<=al\\.|al)) " + MarkSyntax.YEAR + MarkSyntax.LOCATOR + "?";

  /** The brackets and all that is in them. */
  public static final Pattern IN_BRACKETS =
      Pattern.compile(
          "[(\\[](?:(?:see|see also|e\\.g\\.,?|cf\\.) )?" + ONE + "(?:; " + ONE + "){0,9}[)\\]]");

  private static final Pattern ONE_NAME = Pattern.compile(".([^ ,]+), (\\d{4}).");
  private static final int OLDEST_CITED_YEAR = 1900;
  private static final int LOOKED_BACK = 60;

  /** What is usually followed by its place and year. */
  private static final Pattern EVENT =
      Pattern.compile(
          "(?i)\\b(?:signed|held|hosted|convened|adopted|ratified|founded|born|died|fought|staged"
              + "|premiered|met|treaty|convention|conference|congress|summit|games|olympics"
              + "|championships?|cup|festival|exhibition|expo|accords?|declaration) $");

  private static final Set<String> PLACES_AND_TIMES =
      Stream.of(
              ZoneId.getAvailableZoneIds().stream()
                  .map(zone -> zone.substring(zone.lastIndexOf('/') + 1)),
              Arrays.stream(Locale.getISOCountries())
                  .map(code -> Locale.of("", code).getDisplayCountry(Locale.ENGLISH)),
              Stops.words(
                  """
                  January February March April May June July August September October November
                  December Spring Summer Autumn Fall Winter Geneva Kyoto Munich Milan Beijing Delhi
                  Mumbai Barcelona Versailles Boston Washington Glasgow Frankfurt Hamburg Venice
                  Osaka Rio Atlanta Seattle California Texas England Scotland Europe Asia Africa
                  UK US USA""")
                  .stream())
          .flatMap(names -> names)
          .collect(Collectors.toUnmodifiableSet());

  private AuthorAndYear() {}

  /** For a match of {@link #IN_BRACKETS} in {@code text}. */
  public static boolean cites(String text, int start, int end) {
    Matcher one = ONE_NAME.matcher(text).region(start, end);
    if (!one.matches()) {
      String[] names = text.substring(start + 1, end).split(",| and | & ", -1);
      return !PLACES_AND_TIMES.contains(names[0]);
    }
    return !PLACES_AND_TIMES.contains(one.group(1))
        && Integer.parseInt(one.group(2)) >= OLDEST_CITED_YEAR
        && !EVENT.matcher(text).region(Math.max(0, start - LOOKED_BACK), start).find();
  }
}
