package dev.citegate.api;

import static java.util.stream.Collectors.joining;

import dev.citegate.json.Arguments;
import dev.citegate.payment.ledger.Accounts;
import dev.citegate.payment.ledger.State;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The query string of the payments listing. */
record PaymentsQuery(Accounts.Filter filter, long cursor, int limit) {
  private static final int DEFAULT_LIMIT = 50;
  private static final int MAX_LIMIT = 500;
  private static final int LONGEST_VALUE = 64;

  static PaymentsQuery read(Arguments query) {
    return new PaymentsQuery(
        new Accounts.Filter(state(query), payer(query), time(query, "from"), time(query, "to")),
        number(query, "cursor", Long.MAX_VALUE, Long.MAX_VALUE),
        (int) number(query, "limit", DEFAULT_LIMIT, MAX_LIMIT));
  }

  private static @Nullable State state(Arguments query) {
    String label = query.optionalText("state", LONGEST_VALUE);
    State state =
        Arrays.stream(State.values())
            .filter(known -> known.label().equalsIgnoreCase(label))
            .findAny()
            .orElse(null);
    if (label != null && state == null) {
      query.reject(
          "state",
          "must be one of "
              + Arrays.stream(State.values()).map(State::label).collect(joining(", ")));
    }
    return state;
  }

  private static @Nullable String payer(Arguments query) {
    String payer = query.optionalText("payer", LONGEST_VALUE);
    if (payer != null && !payer.matches("0x[0-9a-fA-F]{40}")) {
      query.reject("payer", "must be an address: 0x and 40 hex digits");
    }
    return payer == null ? null : payer.toLowerCase(Locale.ROOT);
  }

  private static @Nullable Instant time(Arguments query, String name) {
    String text = query.optionalText(name, LONGEST_VALUE);
    try {
      if (text == null) {
        return null;
      }
      if (text.matches("[1-9]\\d{3}-.{5}")) {
        return LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
      }
      if (text.matches("[1-8]\\d{3}-.+")) {
        // An offset's unescaped plus sign arrives as a space.
        return OffsetDateTime.parse(text.replace(' ', '+')).toInstant();
      }
    } catch (DateTimeParseException e) {
      // Refused below, like any other form.
    }
    query.reject(
        name,
        "must be a UTC day such as 2026-03-01, or a time with its offset such as 2026-03-01T12:00:00Z");
    return null;
  }

  private static long number(Arguments query, String name, long fallback, long max) {
    String text = query.optionalText(name, LONGEST_VALUE);
    if (text == null) {
      return fallback;
    }
    if (text.matches("[1-9]\\d{0,17}") && Long.parseLong(text) <= max) {
      return Long.parseLong(text);
    }
    query.reject(name, "must be a whole number from 1 to " + max);
    return fallback;
  }
}
