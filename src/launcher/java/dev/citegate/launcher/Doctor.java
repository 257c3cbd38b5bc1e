package dev.citegate.launcher;

import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.LookupService;
import dev.citegate.config.Settings;
import dev.citegate.model.onnx.Models;
import dev.citegate.net.ServiceClient;
import dev.citegate.ops.Redactor;
import dev.citegate.payment.chain.Chain;
import dev.citegate.payment.chain.Rpc;
import dev.citegate.payment.x402.Facilitator;
import dev.citegate.payment.x402.FacilitatorFault;
import dev.citegate.source.lookup.ServiceProbe;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.logging.LogManager;
import javax.net.ssl.SSLException;
import tools.jackson.databind.JsonNode;

/**
 * {@code ./run doctor}: checks what the service depends on, with the service's own code and the
 * settings that {@code serve} would get. It stores nothing, downloads nothing and moves no money.
 */
public final class Doctor {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /** Base makes a block every two seconds, and a payment must outlast a job by only six. */
  private static final Duration CLOCK_TOLERANCE = Duration.ofSeconds(15);

  private final Map<String, String> given;
  private final Settings settings;
  private final ServiceClient http;
  private final Redactor redactor;
  private boolean failed;

  private Doctor(Map<String, String> given, Settings settings, ServiceClient http) {
    this.given = given;
    this.settings = settings;
    this.http = http;
    redactor = new Redactor(settings);
  }

  /** Exits with status 1 if any check fails. */
  public static void main(String[] args) {
    LogManager.getLogManager().reset();
    Map<String, String> given = Environment.read();
    // As serve makes one if none is given.
    given.putIfAbsent(Environment.OPERATOR_SECRET, UUID.randomUUID().toString());
    boolean passed = false;
    try (var http = new ServiceClient()) {
      passed = new Doctor(given, SettingsCheck.read(given), http).checkAll();
    } catch (InvalidSettingException e) {
      print("settings", Diagnosis.Level.FAIL, String.valueOf(e.getMessage()));
    }
    System.exit(passed ? 0 : 1);
  }

  private boolean checkAll() {
    report("settings", recipient());
    report("database", DatabaseCheck.of(given, settings));
    report("models", models(settings.evidence()));
    report("chat model", ChatCheck.of(given, settings.evidence().chat()));
    report("contact", contact());
    lookups();
    report("facilitator", facilitator());
    chainAndClock();
    report("public URL", publicUrl());
    return !failed;
  }

  private Diagnosis recipient() {
    Settings.Payments payments = settings.payments();
    return payments.recipient() == null
        ? Diagnosis.warn("Nothing is for sale. Set X402_RECIPIENT to your wallet's address.")
        : Diagnosis.ok(
            "Payments on %s go to %s.".formatted(payments.network().title(), payments.recipient()));
  }

  private Diagnosis contact() {
    String address = given.get("FETCH_CONTACT_EMAIL");
    return address == null
        ? Diagnosis.warn(
            "Sites such as Wikipedia and sec.gov may refuse a fetch that gives no e-mail address. Set FETCH_CONTACT_EMAIL.")
        : Diagnosis.ok("Sites are given " + address + ".");
  }

  /** A service that fails turns no buyer away, so it is only a warning. */
  private void lookups() {
    Map<LookupService, URI> urls = settings.lookups().urls();
    if (urls.isEmpty()) {
      report("look-ups", Diagnosis.ok("They are off."));
    }
    for (ServiceProbe.Result result : ServiceProbe.all(settings)) {
      LookupService service = result.service();
      report(
          service.title(),
          result.fault() == null
              ? Diagnosis.ok("It answers at " + urls.get(service) + ".")
              : Diagnosis.warn(
                  "%s Check %s, and that this machine may reach %s."
                      .formatted(result.fault(), service.setting(), urls.get(service))));
    }
  }

  private static Diagnosis models(Settings.Evidence evidence) {
    if (evidence.reasoner() == Settings.Reasoner.RULES) {
      return Diagnosis.ok("None is needed, since REASONER is rules.");
    }
    Diagnosis missing =
        Diagnosis.warn(
            "They are missing or damaged in %s. ./run serve downloads them from %s; or set MODEL_DIR to a copy."
                .formatted(evidence.modelDir(), evidence.modelHubUrl()));
    if (!Files.isDirectory(evidence.modelDir())) {
      return missing;
    }
    // No protocol has this name, so a missing file fails instead of being downloaded.
    try (Models unused = Models.load(evidence.modelDir(), URI.create("no-download:/"))) {
      return Diagnosis.ok("They load from " + evidence.modelDir() + ".");
    } catch (IOException e) {
      return missing;
    } catch (RuntimeException | LinkageError e) {
      return Diagnosis.fail(
          "They do not load on this machine (" + e + "). Use Linux on amd64 or arm64.");
    }
  }

  private Diagnosis facilitator() {
    Settings.Payments payments = settings.payments();
    try {
      FacilitatorFault fault =
          new Facilitator(http, payments, settings.limits()::verifyTimeout).checkSupported();
      return fault != null
          ? Diagnosis.fail(fault.message())
          : Diagnosis.ok(
              "%s takes USDC on %s%s."
                  .formatted(
                      payments.facilitatorUrl(),
                      payments.network().title(),
                      payments.cdpKey() == null ? "" : ", and your credentials"));
    } catch (InvalidSettingException e) {
      return Diagnosis.fail(String.valueOf(e.getMessage()));
    }
  }

  private void chainAndClock() {
    Settings.Payments payments = settings.payments();
    var chain = new Chain(new Rpc(http, payments.rpcUrl(), payments.network()), payments.network());
    String network = payments.network().title();
    try {
      Instant latestBlock = chain.check(Deadline.after(PATIENCE));
      report(
          "chain",
          Diagnosis.ok("The node is on " + network + ", and serves USDC's state and logs."));
      report("clock", clock(Duration.between(latestBlock, Instant.now())));
    } catch (IOException e) {
      report(
          "chain",
          Diagnosis.fail(
              "The node cannot be used (%s). Set X402_RPC_URL to a %s node that serves eth_getLogs."
                  .formatted(e.getMessage(), network)));
      report(
          "clock", Diagnosis.warn("It cannot be compared with the chain's. Mend the node first."));
    }
  }

  private static Diagnosis clock(Duration ahead) {
    if (ahead.abs().compareTo(CLOCK_TOLERANCE) <= 0) {
      return Diagnosis.ok("It agrees with the latest block.");
    }
    return Diagnosis.fail(
        (ahead.isNegative()
                ? "It is %d s behind the latest block. Turn on time synchronisation (NTP)."
                : "It is %d s ahead of the latest block. Turn on time synchronisation (NTP); if it is on, the node lags, so change X402_RPC_URL.")
            .formatted(ahead.abs().toSeconds()));
  }

  private Diagnosis publicUrl() {
    String url = settings.access().publicUrl();
    if (!given.containsKey("PUBLIC_URL")) {
      return Diagnosis.warn(
          "Buyers and directories are sent to " + url + ". Set PUBLIC_URL to your https address.");
    }
    ServiceClient.JsonReply reply;
    try {
      reply = http.get(URI.create(url + "/health"), Map.of(), Deadline.after(PATIENCE));
    } catch (SSLException e) {
      return Diagnosis.warn(
          "%s answers, but not with a certificate that buyers would trust (%s). Correct it in the proxy."
              .formatted(url, e.getMessage()));
    } catch (IOException e) {
      return Diagnosis.warn(
          "Nothing answers at %s (%s). Start the service and its proxy, or correct PUBLIC_URL."
              .formatted(url, e.getMessage()));
    }
    JsonNode health = reply.json();
    if (!health.path("service").asString("").equals("citegate")) {
      return Diagnosis.fail(
          "%s/health answers HTTP %d, and not as Citegate. Start the service, or correct PUBLIC_URL or the proxy."
              .formatted(url, reply.status()));
    }
    if (!health.path("status").asString("").equals("ok")) {
      return Diagnosis.fail(
          "Citegate answers at %s, but is not well: %s. Its log says what to do."
              .formatted(url, health));
    }
    return url.startsWith("https:")
        ? Diagnosis.ok("Citegate answers at " + url + ".")
        : Diagnosis.warn(
            "Citegate answers at " + url + ", with no TLS. Put it behind a proxy, and use https.");
  }

  private void report(String subject, Diagnosis diagnosis) {
    failed |= diagnosis.level() == Diagnosis.Level.FAIL;
    print(subject, diagnosis.level(), redactor.clean(diagnosis.text()));
  }

  /** The text may quote another service, so it is kept to one plain line. */
  private static void print(String subject, Diagnosis.Level level, String text) {
    System.out.printf(
        "%-4s  %-11s  %s%n",
        level.name().toLowerCase(Locale.ROOT), subject, text.replaceAll("[\\s\\p{Cc}]+", " "));
  }
}
