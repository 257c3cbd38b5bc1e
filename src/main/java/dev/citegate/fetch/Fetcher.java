package dev.citegate.fetch;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.fetch.body.BodyDecoder;
import dev.citegate.fetch.body.BodyLimit;
import dev.citegate.fetch.body.ByteBudget;
import dev.citegate.fetch.body.ContentEncoding;
import dev.citegate.fetch.url.UrlPolicy;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.ops.RequestId;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.Watchdog;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.client.Client;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.net.URI;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import javax.net.ssl.SSLSocketFactory;
import org.glassfish.jersey.CommonProperties;
import org.glassfish.jersey.client.ClientConfig;
import org.glassfish.jersey.client.JerseyClientBuilder;

/**
 * Makes one guarded GET, again if the site asks for a wait or has left out a certificate. It
 * follows no redirect: each hop is located, and so checked, anew. Every refusal and fault is a
 * {@link Failure} whose message names no URL or address.
 */
public final class Fetcher implements AutoCloseable {
  private static final String ACCEPTED_TYPES =
      "text/html,application/xhtml+xml,application/pdf;q=0.9,text/*;q=0.9,*/*;q=0.8";

  /** Room for chunk framing, however small the limit on the body. */
  private static final int FRAMING_BYTES = 64 * 1024;

  private static final int MOST_MISSING_ISSUERS = 3;
  private static final int MOST_ISSUER_REDIRECTS = 2;
  private static final BodyLimit NOTICE_LIMIT = BodyLimit.firstBytes(128 * 1024);
  private static final BodyLimit ISSUER_LIMIT = BodyLimit.firstBytes(32 * 1024);

  private final Supplier<Settings> settings;
  private final Internet internet;
  private final CpuPool cpu;
  private final Patience patience;
  private final UrlPolicy policy;
  private final Locator locator;
  private final FetchSlots slots;
  private final ChainCompleter chains;
  private final SSLSocketFactory tls;
  private final ByteBudget budget = new ByteBudget(Runtime.getRuntime().maxMemory() / 4);
  private final Watchdog watchdog = new Watchdog("fetch");
  private final Client client = newClient();

  public Fetcher(Supplier<Settings> settings, Internet internet, CpuPool cpu) {
    this(settings, internet, cpu, Patience.BRIEF);
  }

  public Fetcher(Supplier<Settings> settings, Internet internet, CpuPool cpu, Patience patience) {
    this.patience = patience;
    this.settings = settings;
    this.internet = internet;
    this.cpu = cpu;
    policy = new UrlPolicy(settings, internet::ownAddresses);
    locator = new Locator(internet);
    slots = new FetchSlots(settings);
    chains = new ChainCompleter(internet::roots);
    tls = chains.newSocketFactory();
  }

  public UrlPolicy policy() {
    return policy;
  }

  /** Checks the URL, looks its host up and checks every answer. */
  public Target locate(WebUrl url, Visit visit) {
    return visit.timed(deadline -> locator.locate(url, policy, deadline));
  }

  /** As {@link #locate}, for an address of a look-up service. */
  public Target locateService(WebUrl url, Visit visit) {
    return visit.timed(deadline -> locator.locate(url, policy.forServices(), deadline)).asService();
  }

  /** The longest {@code Retry-After} that is waited out. */
  public Duration longestWait() {
    return patience.longestWait();
  }

  /** For a caller that does its own waiting when the site is busy. */
  public SiteReply getAtOnce(Target target, Visit visit, BodyLimit limit) {
    return getOverWholeChain(target, visit, limit, Validators.NONE);
  }

  /** Returns with the socket closed and its slot free. The caller closes the reply. */
  public SiteReply get(Target target, Visit visit, BodyLimit limit) {
    return get(target, visit, limit, Validators.NONE);
  }

  /** With the validators of a copy that is held, the site may answer that it is unchanged. */
  public SiteReply get(Target target, Visit visit, BodyLimit limit, Validators held) {
    return patience.get(
        target.url().server(), visit, () -> getOverWholeChain(target, visit, limit, held));
  }

  /** No slot is held while a missing certificate is fetched, so fetches cannot block each other. */
  private SiteReply getOverWholeChain(
      Target target, Visit visit, BodyLimit limit, Validators held) {
    Set<String> tried = new HashSet<>();
    while (true) {
      try {
        return getOnce(target, visit, limit, held);
      } catch (Connection.IncompleteChain chain) {
        if (tried.size() == MOST_MISSING_ISSUERS
            || !tried.add(chain.issuerAddress)
            || !fetchIssuer(chain.issuerAddress, visit.errand(visit.allowance().dividedBy(2)))) {
          throw Connection.untrusted();
        }
      }
    }
  }

  /** The site chose the address, so it passes every guard, and is not told which one refused. */
  private boolean fetchIssuer(String address, Visit visit) {
    try {
      return new Walk(
              MOST_ISSUER_REDIRECTS,
              url -> locate(url, visit),
              target -> getOnce(target, visit, ISSUER_LIMIT, Validators.NONE))
          .to(WebUrl.parse(address), (url, reply) -> chains.learn(address, reply.body()));
    } catch (Connection.IncompleteChain inTurn) {
      return false;
    } catch (Failure e) {
      if (e.code() == ErrorCode.OVERLOADED || visit.jobDeadline().expired()) {
        throw e;
      }
      return false;
    }
  }

  private SiteReply getOnce(Target target, Visit visit, BodyLimit limit, Validators held) {
    String job = Objects.requireNonNullElseGet(RequestId.current(), RequestId::fresh);
    FetchSlots.Slot slot = slots.acquire(target.url().server(), job, visit.jobDeadline());
    ByteBudget.Lease lease = budget.lease();
    try {
      SiteReply reply;
      try (slot) {
        reply =
            visit.timed(
                deadline -> exchange(target, visit.cookies(), held, limit, lease, deadline));
      }
      if (slot.wasCrowdedOut()) {
        // A body that ran out of time fails only when it is asked for, too late for the catch
        // below.
        visit.jobDeadline().check();
      }
      decode(reply, limit, visit.jobDeadline());
      return reply;
    } catch (RuntimeException | Error e) {
      lease.close();
      // The buyer must not be told that a site was slow when our queue had taken its time.
      if (e instanceof Failure && slot.wasCrowdedOut() && visit.jobDeadline().expired()) {
        throw FetchSlots.overloaded();
      }
      throw e;
    }
  }

  /** How many connections are {@code open}, and how many fetches are {@code waiting} for one. */
  public Map<String, Integer> connections() {
    return slots.usage();
  }

  public long bytesHeld() {
    return budget.used();
  }

  @Override
  public void close() {
    locator.close();
    watchdog.close();
    client.close();
  }

  private SiteReply exchange(
      Target target,
      Cookies cookies,
      Validators held,
      BodyLimit limit,
      ByteBudget.Lease lease,
      Deadline deadline) {
    var connection =
        new Connection(
            internet,
            tls,
            target.isService() ? policy.forServices() : policy,
            target,
            settings.get().fetch().connectTimeout(),
            deadline);
    Future<?> hangUp = watchdog.at(deadline, connection::close);
    // The response is left unclosed, since that would read it to its end. The connection owns the
    // socket.
    try (connection) {
      Response response =
          request(connection, target.isService() ? "*/*" : ACCEPTED_TYPES, cookies, held, limit);
      var headers = new TreeMap<String, List<String>>(String.CASE_INSENSITIVE_ORDER);
      headers.putAll(response.getStringHeaders());
      var reply = new SiteReply(response.getStatus(), headers, lease);
      cookies.remember(target.url(), reply.header(HttpHeaders.SET_COOKIE));
      if (connection.wantsBody(reply.status())) {
        try {
          var reader =
              new BodyReader(reply, limitFor(reply, limit), connection, watchdog, deadline);
          reply.complete(
              reader.read((InputStream) response.getEntity(), !encodings(reply).isEmpty()));
        } catch (Failure e) {
          reply.fail(e);
        }
      }
      return reply;
    } finally {
      hangUp.cancel(false);
    }
  }

  private Response request(
      Connection connection, String accepted, Cookies cookies, Validators held, BodyLimit limit) {
    try {
      return client
          .target(URI.create(connection.url().origin()))
          .request()
          .property(GuardedConnector.CONNECTION, connection)
          .property(GuardedConnector.WIRE_LIMIT, 2L * limit.largest() + FRAMING_BYTES)
          .header(HttpHeaders.USER_AGENT, settings.get().fetch().userAgent())
          .header(HttpHeaders.ACCEPT, accepted)
          .header(HttpHeaders.ACCEPT_ENCODING, ContentEncoding.OFFERED)
          .header(HttpHeaders.COOKIE, cookies.headerFor(connection.url()))
          .header(HttpHeaders.IF_NONE_MATCH, held.entityTag())
          .header(HttpHeaders.IF_MODIFIED_SINCE, held.lastModified())
          .get();
    } catch (ProcessingException e) {
      if (e.getCause() instanceof Connection.IncompleteChain chain) {
        throw chain;
      }
      throw e.getCause() instanceof Failure failure ? failure : e;
    }
  }

  private void decode(SiteReply reply, BodyLimit limit, Deadline deadline) {
    try {
      byte[] wire = reply.body();
      if (wire.length > 0 && !encodings(reply).isEmpty()) {
        var decoder =
            new BodyDecoder(limitFor(reply, limit), reply.contentType(), reply.lease(), deadline);
        reply.complete(cpu.call(deadline, () -> decoder.decode(wire, encodings(reply))));
      }
    } catch (Failure e) {
      reply.fail(e);
    }
  }

  private static BodyLimit limitFor(SiteReply reply, BodyLimit ofPage) {
    return reply.isPassingFault() ? NOTICE_LIMIT : ofPage;
  }

  private static List<ContentEncoding> encodings(SiteReply reply) {
    return ContentEncoding.toUndo(reply.header(HttpHeaders.CONTENT_ENCODING));
  }

  /** Started now, on the deploying thread, so that no fetch needs the container's context. */
  private static Client newClient() {
    var config =
        new ClientConfig()
            .property(CommonProperties.FEATURE_AUTO_DISCOVERY_DISABLE, true)
            .property(CommonProperties.METAINF_SERVICES_LOOKUP_DISABLE, true)
            .property(CommonProperties.PROVIDER_DEFAULT_DISABLE, "ALL")
            .connectorProvider((unused, runtime) -> new GuardedConnector());
    return JerseyClientBuilder.createClient(config).preInitialize();
  }
}
