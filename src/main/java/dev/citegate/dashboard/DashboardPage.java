package dev.citegate.dashboard;

import static dev.citegate.discovery.Slots.fill;
import static dev.citegate.discovery.Slots.keepIf;
import static dev.citegate.discovery.Slots.repeat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.citegate.catalog.Product;
import dev.citegate.config.Network;
import dev.citegate.config.Settings;
import dev.citegate.config.Version;
import dev.citegate.discovery.WebFiles;
import dev.citegate.hash.Sha256;
import dev.citegate.ops.Health;
import dev.citegate.ops.RecentFailures;
import dev.citegate.payment.ledger.Accounts;
import dev.citegate.payment.ledger.State;
import dev.citegate.payment.ledger.Takings;
import jakarta.persistence.PersistenceException;
import jakarta.servlet.ServletContext;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;

/**
 * Fills in dashboard.html. It loads no other file, since a locked origin would refuse the browser
 * one.
 */
public final class DashboardPage {
  private static final int DAYS = 30;
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  private final String template;
  private final String style;
  private final Supplier<Settings> settings;
  private final Health health;
  private final Takings takings;
  private final Accounts accounts;
  private final RecentFailures failures;

  public DashboardPage(
      ServletContext webapp,
      Supplier<Settings> settings,
      Health health,
      Takings takings,
      Accounts accounts,
      RecentFailures failures) {
    template = WebFiles.text(webapp, "/WEB-INF/dashboard.html");
    style =
        WebFiles.text(webapp, "/assets/landing.css")
            + WebFiles.text(webapp, "/WEB-INF/dashboard.css");
    this.settings = settings;
    this.health = health;
    this.takings = takings;
    this.accounts = accounts;
    this.failures = failures;
  }

  String contentSecurityPolicy() {
    String hash =
        Base64.getEncoder().encodeToString(Sha256.newDigest().digest(style.getBytes(UTF_8)));
    return "default-src 'none'; style-src 'sha256-"
        + hash
        + "'; img-src data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
  }

  /** {@code problem} is empty, or why the last try failed. */
  String signInForm(String problem) {
    Document page = blank(/* signedIn= */ false);
    keepIf(page, "problem", !problem.isEmpty());
    fill(page, "problem", problem);
    return page.outerHtml();
  }

  String render() {
    Document page = blank(/* signedIn= */ true);
    fill(page, "now", TIME.format(Instant.now()));
    fill(page, "version", Version.CURRENT);
    showHealth(page, health.report());
    showTerms(page, settings.get());
    showFailures(page, failures.list());
    boolean ledgerRead = showLedger(page);
    keepIf(page, "ledger", ledgerRead);
    keepIf(page, "no-ledger", !ledgerRead);
    return page.outerHtml();
  }

  private Document blank(boolean signedIn) {
    Document page = Jsoup.parse(template);
    page.outputSettings().prettyPrint(false);
    page.head().appendElement("style").appendChild(new DataNode(style));
    keepIf(page, "signed-in", signedIn);
    keepIf(page, "signed-out", !signedIn);
    return page;
  }

  private static void showHealth(Document page, Health.Report report) {
    fill(page, "status", label(report.status())).addClass(label(report.status()));
    keepIf(page, "well", report.causes().isEmpty());
    repeat(
        page,
        "cause",
        report.causes(),
        (item, cause) -> {
          fill(item, "name", label(cause));
          fill(item, "advice", cause.advice());
        });
    keepIf(page, "all-in-force", report.settings().isEmpty());
    repeat(page, "setting", report.settings(), (item, problem) -> item.text(problem));
  }

  private static void showTerms(Document page, Settings settings) {
    Settings.Payments payments = settings.payments();
    fill(page, "network", payments.network().title());
    keepIf(page, "testnet", payments.network() != Network.BASE);
    fill(page, "wallet", requireNonNullElse(payments.recipient(), "None, so nothing is for sale"));
    repeat(
        page,
        "product",
        Arrays.asList(Product.values()),
        (item, product) -> {
          fill(item, "title", product.title());
          fill(item, "price", dollars(product.price(settings)));
        });
  }

  private static void showFailures(Document page, List<RecentFailures.Tally> tallies) {
    repeat(
        page,
        "failure",
        tallies,
        (row, tally) -> {
          fill(row, "code", tally.code().name());
          fill(row, "reason", tally.reason());
          fill(row, "route", tally.route());
          fill(row, "count", count(tally.count()));
          fill(row, "latest", TIME.format(tally.latest()));
        });
    keepTableIf(page, "failures", !tallies.isEmpty());
  }

  /** Returns false if the database is down, which is when the rest of the page matters most. */
  private boolean showLedger(Document page) {
    LocalDate today = LocalDate.now(ZoneOffset.UTC);
    LocalDate from = today.minusDays(DAYS - 1);
    try {
      showDays(page, takings.byDay(from), today);
      showLosses(page, takings.losses(from));
    } catch (PersistenceException e) {
      return false;
    }
    Map<String, Long> open = accounts.countOpenByState();
    for (State state : List.of(State.SETTLED, State.SETTLING)) {
      fill(page, state.label(), count(open.getOrDefault(state.label(), 0L)));
    }
    return !open.isEmpty();
  }

  private static void showDays(Document page, List<Takings.Day> days, LocalDate today) {
    showTotal(page, "today", days.stream().filter(day -> day.date().equals(today)).toList());
    showTotal(page, "month", days);
    BigDecimal best =
        days.stream().map(Takings.Day::usd).max(Comparator.naturalOrder()).orElse(BigDecimal.ONE);
    repeat(
        page,
        "day",
        days,
        (row, day) -> {
          fill(row, "date", day.date().toString());
          fill(row, "sales", count(day.sales()));
          fill(row, "usd", dollars(day.usd()));
          fill(row, "repeats", count(day.freeRepeats()));
          fill(row, "uncharged", count(day.uncharged()));
          row.select("meter")
              .attr("max", best.toPlainString())
              .attr("value", day.usd().toPlainString());
        });
    keepTableIf(page, "days", !days.isEmpty());
  }

  private static void showTotal(Document page, String period, List<Takings.Day> days) {
    long sales = days.stream().mapToLong(Takings.Day::sales).sum();
    fill(page, period + "-sales", count(sales) + (sales == 1 ? " sale" : " sales"));
    fill(
        page,
        period + "-usd",
        dollars(days.stream().map(Takings.Day::usd).reduce(BigDecimal.ZERO, BigDecimal::add)));
  }

  private static void showLosses(Document page, List<Takings.Loss> losses) {
    repeat(
        page,
        "loss",
        losses,
        (row, loss) -> {
          fill(row, "reason", loss.reason());
          fill(row, "state", loss.state().label());
          fill(row, "product", loss.product());
          fill(row, "count", count(loss.count()));
          fill(row, "latest", loss.latest().toString());
        });
    keepTableIf(page, "losses", !losses.isEmpty());
  }

  private static void keepTableIf(Document page, String name, boolean hasRows) {
    keepIf(page, name, hasRows);
    keepIf(page, "no-" + name, !hasRows);
  }

  private static String dollars(BigDecimal amount) {
    return "$" + Product.priceText(amount);
  }

  private static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  private static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
