package dev.citegate.testing;

import java.net.URI;
import java.util.Map;

/** The real services around a server under test, each behind something that can break it. */
public record Surroundings(
    Sandbox sandbox,
    FaultyProxy facilitator,
    FaultyProxy rpc,
    FaultyProxy site,
    Wire database,
    Map<String, String> common) {
  private static Surroundings shared;

  public static synchronized Surroundings shared() {
    if (shared == null) {
      shared = around(Sandbox.shared());
    }
    return shared;
  }

  /** With a new database, a new operator's secret and a new recipient. */
  public static Surroundings around(Sandbox sandbox) {
    var facilitator = new FaultyProxy(sandbox.facilitatorUrl());
    var rpc = new FaultyProxy(sandbox.rpcUrl());
    var site = new FaultyProxy(sandbox.siteUrl());
    URI postgres = URI.create(TestPostgres.newDatabaseUrl().substring("jdbc:".length()));
    var database = new Wire(postgres.getPort());
    return new Surroundings(
        sandbox,
        facilitator,
        rpc,
        site,
        database,
        TestSettings.environment(
            "DB_URL",
            "jdbc:postgresql://127.0.0.1:"
                + database.port()
                + postgres.getPath()
                + "?"
                + postgres.getQuery(),
            "X402_RECIPIENT",
            Sandbox.newKey().getAddress(),
            "X402_FACILITATOR_URL",
            facilitator.url(),
            "X402_RPC_URL",
            rpc.url(),
            "WEATHER_API_URL",
            sandbox.weatherUrl(),
            "APP_ENV",
            "sandbox",
            "FETCH_SANDBOX_ORIGINS",
            URI.create(sandbox.siteUrl()).getAuthority()
                + ","
                + URI.create(site.url()).getAuthority(),
            "MAX_FETCHES_PER_HOST",
            "32",
            "RATE_LIMIT_PER_MINUTE",
            "0",
            "SETTLE_TIMEOUT_MS",
            "6000",
            "LOG_LEVEL",
            "debug"));
  }

  /** The settings of a node here. Takes names and values in turn. */
  public Map<String, String> settings(String... overrides) {
    return TestSettings.with(common, overrides);
  }
}
