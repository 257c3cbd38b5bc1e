package dev.citegate.app;

import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.LiveSettings;
import dev.citegate.config.SettingProblem;
import dev.citegate.config.Version;
import dev.citegate.gate.Gate;
import dev.citegate.gate.entrance.Entrance;
import dev.citegate.ops.Health;
import dev.citegate.ops.Health.Cause;
import dev.citegate.ops.JsonLog;
import dev.citegate.store.DatabaseUnreachableException;
import dev.citegate.work.Deadline;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jspecify.annotations.Nullable;

/**
 * Starts and stops {@link Citegate}. A bad setting or an absent database does not fail the
 * deployment, since Payara would then answer 404 until someone deployed it again. The service says
 * why on /health instead, and requests try the start anew: their threads have the container's
 * context.
 */
public final class Startup implements ServletContextListener, Entrance.Service {
  private static final Logger LOG = Logger.getLogger(Startup.class.getName());
  private static final Duration SHORT_PAUSE = Duration.ofSeconds(1);

  /** After a fault that may have come late, such as when the models were loaded. */
  private static final Duration LONG_PAUSE = Duration.ofSeconds(30);

  private final JsonLog log = JsonLog.install();
  private final Parts parts = new Parts();
  private final ReentrantLock starting = new ReentrantLock();
  private @Nullable ServletContext context;
  private Deadline nextTry = Deadline.after(Duration.ZERO);
  private String lastReason = "";
  private volatile @Nullable Gate gate;
  private volatile Health.Report whyNot = Health.Report.of(List.of(Cause.NOT_STARTED), List.of());

  @Override
  public void contextInitialized(ServletContextEvent event) {
    context = event.getServletContext();
    Entrance.install(context, this);
    if (!tryToStart(context)) {
      log.close();
      // Without its cause, which the server would log unredacted.
      throw new IllegalStateException(lastReason);
    }
  }

  @Override
  public void contextDestroyed(ServletContextEvent event) {
    starting.lock();
    try {
      context = null;
      parts.closeAll();
      log.close();
    } finally {
      starting.unlock();
    }
  }

  @Override
  public @Nullable Gate gate() {
    if (gate == null && starting.tryLock()) {
      try {
        if (gate == null && context != null && nextTry.expired()) {
          tryToStart(context);
        }
      } finally {
        starting.unlock();
      }
    }
    return gate;
  }

  @Override
  public Health.Report whyNotStarted() {
    return whyNot;
  }

  /** Returns false for a fault that is not worth waiting out. */
  private boolean tryToStart(ServletContext webapp) {
    try {
      LiveSettings settings = LiveSettings.from(ConfigProvider.getConfig());
      log.hideSecretsOf(settings.get());
      log.showFrom(settings.get().logLevel());
      gate = Citegate.start(webapp, settings, log, parts);
      LOG.info("Citegate " + Version.CURRENT + " has started");
      return true;
    } catch (InvalidSettingException e) {
      SettingProblem problem = SettingProblem.of(e);
      whyNot = Health.Report.of(List.of(Cause.NOT_STARTED), List.of(problem));
      giveUpFor(SHORT_PAUSE, problem.message(), null);
      return true;
    } catch (DatabaseUnreachableException e) {
      whyNot = Health.Report.of(List.of(Cause.NOT_STARTED, Cause.DATABASE_UNREACHABLE), List.of());
      giveUpFor(SHORT_PAUSE, "Citegate is waiting for its database: " + log.summarize(e), null);
      return true;
    } catch (RuntimeException e) {
      whyNot = Health.Report.of(List.of(Cause.NOT_STARTED), List.of());
      giveUpFor(LONG_PAUSE, "Citegate could not start: " + log.summarize(e), e);
      return false;
    }
  }

  private void giveUpFor(Duration pause, String reason, @Nullable Throwable fault) {
    if (!reason.equals(lastReason)) {
      LOG.log(Level.SEVERE, reason, fault);
    }
    lastReason = reason;
    parts.closeAll();
    nextTry = Deadline.after(pause);
  }
}
