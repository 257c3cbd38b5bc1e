package dev.citegate.app;

import dev.citegate.api.HealthResource;
import dev.citegate.api.OperatorResource;
import dev.citegate.api.PaidResource;
import dev.citegate.api.RestServlet;
import dev.citegate.catalog.Jobs;
import dev.citegate.catalog.Offers;
import dev.citegate.catalog.Routes;
import dev.citegate.catalog.Toolbox;
import dev.citegate.config.LiveSettings;
import dev.citegate.config.Settings;
import dev.citegate.dashboard.DashboardPage;
import dev.citegate.dashboard.DashboardServlet;
import dev.citegate.discovery.DiscoveryResource;
import dev.citegate.error.ErrorCode;
import dev.citegate.gate.BodyBudget;
import dev.citegate.gate.Gate;
import dev.citegate.gate.OperatorJobs;
import dev.citegate.gate.payara.PayaraListeners;
import dev.citegate.judge.Judge;
import dev.citegate.mcp.McpServlet;
import dev.citegate.mcp.Tools;
import dev.citegate.net.ServiceClient;
import dev.citegate.ops.Health;
import dev.citegate.ops.JsonLog;
import dev.citegate.ops.Metrics;
import dev.citegate.payment.Checkout;
import dev.citegate.payment.ledger.Accounts;
import dev.citegate.payment.ledger.Takings;
import dev.citegate.report.Checker;
import dev.citegate.source.WebSources;
import dev.citegate.source.lookup.Lookups;
import dev.citegate.source.lookup.service.LookupTable;
import dev.citegate.store.Database;
import dev.citegate.store.DatabaseMonitor;
import dev.citegate.weather.Weather;
import dev.citegate.work.Background;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Job;
import dev.citegate.work.JobRunner;
import dev.citegate.work.Permits;
import jakarta.servlet.ServletContext;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Logger;

/** Builds the service. Read this first: it shows every part, and what each one is given. */
final class Citegate {
  private static final Logger LOG = Logger.getLogger(Citegate.class.getName());
  private static final int CPU_QUEUE = 8192;
  private static final Duration MODEL_RETRY =
      Duration.ofSeconds(ErrorCode.MODELS_UNAVAILABLE.retryAfterSeconds());

  /** For the ledger, the chain and the reply, before and after a job. */
  private static final Duration AROUND_A_JOB = Duration.ofSeconds(15);

  private Citegate() {}

  /** Whatever must be closed is given to {@code parts}, even if the start then fails. */
  static Gate start(ServletContext context, LiveSettings settings, JsonLog log, Parts parts) {
    var metrics = new Metrics();
    parts.<AutoCloseable>own(Database::unloadDriver);
    Database database = parts.own(Database.open(settings.get().database()));

    CpuPool cpu = parts.own(new CpuPool(Runtime.getRuntime().availableProcessors(), CPU_QUEUE));
    ServiceClient http = parts.own(new ServiceClient());
    var runner = new JobRunner(settings, cpu);
    var checkout = new Checkout(settings, database, http, runner, metrics);
    // After all that can find a bad setting, since it takes long.
    Judge judge = parts.own(Judge.open(settings.get().evidence()));
    WebSources sources = parts.own(new WebSources(settings, database, cpu, metrics));
    var lookupTable = new LookupTable(settings, database);
    var lookups = new Lookups(settings, sources, lookupTable, cpu);
    Jobs jobs =
        new ProductJobs(
            new Checker(settings, lookups, judge, cpu, metrics), parts.own(new Weather(settings)));

    var accounts = new Accounts(database);
    var offers = new Offers(settings);
    var databaseMonitor = new DatabaseMonitor(database);
    var health =
        new Health(
            List.of(
                databaseMonitor::causes,
                checkout::healthCauses,
                () -> judge.isReady() ? List.of() : List.of(Health.Cause.MODELS_NOT_LOADED)),
            settings::problems);
    var requests = new Permits(() -> settings.get().limits().maxConcurrentRequests());
    var bodies = new BodyBudget();
    PayaraListeners listeners = parts.own(new PayaraListeners(settings));
    metrics.gauge(
        "request_bytes",
        "Memory that request bodies hold",
        "state",
        () -> Map.of("held", bodies.used()));
    metrics.gauge(
        "connections",
        "Connections that wait for a request, or the rest of one",
        "state",
        () -> Map.of("idle", listeners.idleConnections()));
    metrics.gauge(
        "in_progress",
        "Work admitted and not finished",
        "stage",
        () -> Map.of("requests", requests.taken(), "jobs", runner.running()));
    metrics.gauge(
        "queue_depth",
        "Tasks waiting for their turn",
        "queue",
        () -> Map.of("cpu", cpu.queued(), "jobs", runner.waiting()));
    metrics.gauge(
        "payments",
        "Sales that have not ended, from all nodes",
        "state",
        accounts::countOpenByState);

    Background background = parts.own(new Background());
    checkout.keepUp(background);
    sources.keepUp(background);
    background.every("lookup-sweep", Duration.ofMinutes(1), lookupTable::sweep);
    background.every("models", MODEL_RETRY, judge::retryLoading);
    background.every("listeners", Duration.ofSeconds(1), listeners::keepUp);
    background.every("database", DatabaseMonitor.PAUSE, databaseMonitor::check);
    background.every(
        "settings",
        Duration.ofSeconds(1),
        () -> {
          settings.refresh();
          log.showFrom(settings.get().logLevel());
        });

    Gate gate = parts.own(new Gate(listeners, settings, offers, jobs, requests, bodies, metrics));
    BooleanSupplier drain =
        () -> {
          health.markStopping();
          return requests.drain(longestSale(settings.get().limits()));
        };
    // Owned last, so that sales in flight finish before anything closes under them.
    parts.<AutoCloseable>own(
        () -> {
          if (!drain.getAsBoolean()) {
            LOG.warning("Stopping with requests still in progress");
          }
        });

    var operatorJobs = new OperatorJobs(jobs, runner);

    gate.serve(
        context,
        new RestServlet(
            new HealthResource(health),
            new DiscoveryResource(settings, offers, context),
            new PaidResource(settings, offers, jobs, checkout),
            new OperatorResource(
                operatorJobs,
                accounts,
                url -> {
                  if (url == null) {
                    lookupTable.forgetAll();
                  }
                  return sources.forget(url);
                },
                metrics,
                drain)),
        Gate.OTHER_ROUTES);
    var tools = new Tools(settings, offers, jobs, checkout, operatorJobs, health);
    for (Toolbox toolbox : Toolbox.values()) {
      gate.serve(context, new McpServlet(toolbox, tools, settings), toolbox.path());
    }
    var takings = new Takings(database, settings.get().payments().network());
    var page =
        new DashboardPage(context, settings, health, takings, accounts, metrics.recentFailures());
    gate.serve(
        context,
        new DashboardServlet(gate.sessions(), page),
        Routes.DASHBOARD,
        Routes.SIGN_IN,
        Routes.SIGN_OUT);
    return gate;
  }

  private static Duration longestSale(Settings.Limits limits) {
    return Job.LONGEST_TIME_LIMIT
        .plus(limits.verifyTimeout())
        .plus(limits.settleTimeout())
        .plus(AROUND_A_JOB);
  }
}
