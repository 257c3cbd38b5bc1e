package dev.citegate.api;

import dev.citegate.catalog.Product;
import dev.citegate.json.Arguments;
import dev.citegate.payment.ledger.Accounts;
import dev.citegate.payment.ledger.State;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The query string of the payments listing. */
record PaymentsQuery(Accounts.Filter filter, boolean csv, long cursor, int limit) {
  private static final int DEFAULT_LIMIT = 50;
  private static final int MAX_LIMIT = 500;
  private static final int LONGEST_VALUE = 80;

  static PaymentsQuery read(Arguments query) {
    String state = oneOf(query, "state", Arrays.stream(State.values()).map(State::label).toList());
    var filter =
        new Accounts.Filter(
            state == null ? null : State.ofLabel(state),
            matching(query, "payer", "0x[0-9a-f]{40}", "an address: 0x and 40 hex digits"),
            matching(query, "transaction", "0x[0-9a-f]{64}", "a hash: 0x and 64 hex digits"),
            matching(query, "request_id", "req_[0-9a-f]{24}", "req_ and 24 hex digits"),
            oneOf(query, "product", Arrays.stream(Product.values()).map(Product::id).toList()),
            time(query, "from"),
            time(query, "to"));
    if ("csv".equals(oneOf(query, "format", List.of("json", "csv")))) {
      // An export holds every match, so a cursor or a limit is refused as unknown.
      return new PaymentsQuery(filter, /* csv= */ true, Long.MAX_VALUE, MAX_LIMIT);
    }
    return new PaymentsQuery(
        filter,
        /* csv= */ false,
        number(query, "cursor", Long.MAX_VALUE, Long.MAX_VALUE),
        (int) number(query, "limit", DEFAULT_LIMIT, MAX_LIMIT));
  }

  private static @Nullable String oneOf(Arguments query, String name, List<String> allowed) {
    return matching(query, name, String.join("|", allowed), "one of " + String.join(", ", allowed));
  }

  /** In lower case, however it was typed. */
  private static @Nullable String matching(Arguments query, String name, String form, String rule) {
    String text = query.optionalText(name, LONGEST_VALUE);
    String value = text == null ? null : text.toLowerCase(Locale.ROOT);
    if (value != null && !value.matches(form)) {
      query.reject(name, "must be " + rule);
      return null;
    }
    return value;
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
