package dev.citegate.testing;

import dev.citegate.config.Settings;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Settings for tests, in which every outside service is a closed loopback port. */
public final class TestSettings {
  public static final String CLOSED_PORT = "http://127.0.0.1:1";

  private TestSettings() {}

  /** Takes names and values in turn. */
  public static Settings of(String... overrides) {
    return Settings.from(environment(overrides)::get);
  }

  public static Map<String, String> environment(String... overrides) {
    var values = new HashMap<String, String>();
    values.put("BACKEND_AUTH_SECRET", UUID.randomUUID().toString());
    values.put("DB_URL", "jdbc:postgresql://127.0.0.1:1/none");
    values.put("X402_FACILITATOR_URL", CLOSED_PORT);
    values.put("X402_RPC_URL", CLOSED_PORT);
    values.put("WEATHER_API_URL", CLOSED_PORT);
    values.put("LOOKUPS", "off");
    values.put("REASONER", "rules");
    return with(values, overrides);
  }

  /** The settings that a developer's shell must not give a test: all but where the models are. */
  public static Set<String> ownNames() {
    var names = new HashSet<String>();
    Map<String, String> values = environment();
    Settings.from(
        name -> {
          names.add(name);
          return values.get(name);
        });
    names.removeAll(Set.of("MODEL_DIR", "XDG_CACHE_HOME", "MODEL_HUB_URL", "HF_ENDPOINT"));
    return names;
  }

  /** An Ed25519 key in the form that Coinbase issues. */
  public static String newCdpSecret() {
    var key = new byte[64];
    ThreadLocalRandom.current().nextBytes(key);
    return Base64.getEncoder().encodeToString(key);
  }

  public static Map<String, String> with(Map<String, String> base, String... overrides) {
    var values = new HashMap<>(base);
    for (int i = 0; i < overrides.length; i += 2) {
      values.put(overrides[i], overrides[i + 1]);
    }
    return values;
  }
}
