package dev.citegate.app;

import dev.citegate.api.HealthResource;
import dev.citegate.api.OperatorResource;
import dev.citegate.api.PaidResource;
import dev.citegate.api.RestServlet;
import dev.citegate.catalog.Jobs;
import dev.citegate.catalog.Offers;
import dev.citegate.catalog.Toolbox;
import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.LiveSettings;
import dev.citegate.config.Settings;
import dev.citegate.config.Version;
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
import dev.citegate.report.Checker;
import dev.citegate.source.WebSources;
import dev.citegate.store.Database;
import dev.citegate.store.DatabaseMonitor;
import dev.citegate.weather.Weather;
import dev.citegate.work.Background;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Job;
import dev.citegate.work.JobRunner;
import dev.citegate.work.Permits;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.ConfigProvider;

/**
 * Starts and stops the service. Read this first: it shows every part, and what each one is given.
 */
public final class Citegate implements ServletContextListener {
  private static final Logger LOG = Logger.getLogger(Citegate.class.getName());
  private static final int CPU_QUEUE = 8192;
  private static final Duration MODEL_RETRY =
      Duration.ofSeconds(ErrorCode.MODELS_UNAVAILABLE.retryAfterSeconds());

  /** For verifying a payment before its job, and for the ledger and the reply after it. */
  private static final Duration AROUND_A_JOB = Duration.ofSeconds(20);

  private final Parts parts = new Parts();

  @Override
  public void contextInitialized(ServletContextEvent event) {
    JsonLog log = parts.own(JsonLog.install());
    try {
      LiveSettings settings = LiveSettings.from(ConfigProvider.getConfig());
      log.hideSecretsOf(settings.get());
      log.showFrom(settings.get().logLevel());
      start(event.getServletContext(), settings, log);
      LOG.info("Citegate " + Version.CURRENT + " has started");
    } catch (RuntimeException e) {
      String reason =
          e instanceof InvalidSettingException
              ? String.valueOf(e.getMessage())
              : "Citegate could not start: " + log.summarize(e);
      LOG.log(Level.SEVERE, reason, e instanceof InvalidSettingException ? null : e);
      parts.closeAll();
      // Without its cause, which the server would log unredacted.
      throw new IllegalStateException(reason);
    }
  }

  @Override
  public void contextDestroyed(ServletContextEvent event) {
    parts.closeAll();
  }

  private void start(ServletContext context, LiveSettings settings, JsonLog log) {
    var metrics = new Metrics();
    parts.<AutoCloseable>own(Database::unloadDriver);
    Database database = parts.own(Database.open(settings.get().database()));
    Judge judge = parts.own(Judge.open(settings.get().evidence()));
    CpuPool cpu = parts.own(new CpuPool(Runtime.getRuntime().availableProcessors(), CPU_QUEUE));
    ServiceClient http = parts.own(new ServiceClient());
    WebSources sources = parts.own(new WebSources(settings, database, cpu, metrics));
    Jobs jobs =
        new ProductJobs(
            new Checker(settings, sources, judge, cpu, metrics), parts.own(new Weather(settings)));

    var runner = new JobRunner(settings, cpu);
    var checkout = new Checkout(settings, database, http, runner, metrics);
    var accounts = new Accounts(database);
    var offers = new Offers(settings);
    var databaseMonitor = new DatabaseMonitor(database);
    var health =
        new Health(
            List.of(
                databaseMonitor::causes,
                checkout::healthCauses,
                () -> judge.isReady() ? List.of() : List.of(Health.Cause.MODELS_NOT_LOADED)));
    var requests = new Permits(() -> settings.get().limits().maxConcurrentRequests());
    var bodies = new BodyBudget();
    PayaraListeners listeners = parts.own(new PayaraListeners(settings.get().waits().body()));
    metrics.gauge(
        "request_bytes",
        "Memory that request bodies hold",
        "state",
        () -> Map.of("held", bodies.used()));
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
    background.every("models", MODEL_RETRY, judge::retryLoading);
    background.every("listeners", Duration.ofSeconds(1), listeners::repairNew);
    background.every("database", DatabaseMonitor.PAUSE, databaseMonitor::check);
    background.every(
        "settings",
        Duration.ofSeconds(1),
        () -> {
          settings.refresh();
          log.showFrom(settings.get().logLevel());
        });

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
    Gate gate = Gate.install(context, listeners, settings, offers, jobs, requests, bodies, metrics);
    gate.serve(
        "rest",
        new RestServlet(
            new HealthResource(health),
            new DiscoveryResource(settings, offers, context),
            new PaidResource(settings, offers, jobs, checkout),
            new OperatorResource(operatorJobs, accounts, sources::forget, metrics, drain)),
        "/*");
    var tools = new Tools(settings, offers, jobs, checkout, operatorJobs, health);
    for (Toolbox toolbox : Toolbox.values()) {
      gate.serve(toolbox.path(), new McpServlet(toolbox, tools, settings), toolbox.path());
    }
  }

  private static Duration longestSale(Settings.Limits limits) {
    return Job.LONGEST_TIME_LIMIT.plus(limits.settleTimeout()).plus(AROUND_A_JOB);
  }
}
