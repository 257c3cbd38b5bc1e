package dev.citegate.api;

import static java.util.stream.Collectors.joining;

import dev.citegate.json.Json;
import dev.citegate.payment.ledger.Accounts;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The ledger as CSV (RFC 4180), with the fields of the JSON listing. */
final class PaymentsCsv {
  static final String CONTENT_TYPE = "text/csv;charset=utf-8";

  private static final List<String> COLUMNS =
      List.of(
          "id",
          "state",
          "reason",
          "product",
          "network",
          "payer",
          "recipient",
          "nonce",
          "amount_usd",
          "transaction",
          "served_by",
          "attempts",
          "request_id",
          "created_at",
          "settled_at",
          "delivered_at");
  private static final int ROWS_AT_A_TIME = 1000;

  /** Spreadsheets run a cell that starts so, quoted or not. Some take the full-width signs too. */
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@＝＋－＠]|[\\t\\r\\n]");

  /** Where a comma is the decimal mark, spreadsheets start a new cell at a semicolon or a tab. */
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\r\\n]");

  private PaymentsCsv() {}

  /** Writes every match, newest first. */
  static void write(Accounts accounts, Accounts.Filter filter, Writer out) throws IOException {
    out.write(row(COLUMNS.stream()));
    List<Accounts.PaymentView> lines = accounts.find(filter, Long.MAX_VALUE, ROWS_AT_A_TIME);
    while (!lines.isEmpty()) {
      for (Accounts.PaymentView line : lines) {
        JsonNode fields = Json.MAPPER.valueToTree(line);
        out.write(row(COLUMNS.stream().map(fields::required).map(PaymentsCsv::text)));
      }
      lines = accounts.find(filter, lines.getLast().id(), ROWS_AT_A_TIME);
    }
  }

  static String cell(String text) {
    String plain = FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    return NEEDS_QUOTES.matcher(plain).find() ? '"' + plain.replace("\"", "\"\"") + '"' : plain;
  }

  private static String text(JsonNode value) {
    return value.isNull() ? "" : value.asString();
  }

  private static String row(Stream<String> texts) {
    return texts.map(PaymentsCsv::cell).collect(joining(",", "", "\r\n"));
  }
}
