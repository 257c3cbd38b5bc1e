package dev.citegate.config;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;

/**
 * The settings in force. An operator may change them while we run; a bad value keeps the last good
 * one.
 */
public final class LiveSettings implements Supplier<Settings> {
  private static final Logger LOG = Logger.getLogger(LiveSettings.class.getName());

  /** These decide who gets in, where money goes and what was opened at start. */
  static final Set<String> READ_ONCE =
      Set.of(
          "BACKEND_AUTH_SECRET",
          "EDGE_AUTH_SECRET",
          "CDP_API_KEY_ID",
          "CDP_API_KEY_SECRET",
          "X402_NETWORK",
          "X402_RECIPIENT",
          "X402_FACILITATOR_URL",
          "X402_RPC_URL",
          "DB_URL",
          "DB_USER",
          "DB_PASSWORD",
          "DB_JNDI",
          "DB_POOL_SIZE",
          "APP_ENV",
          "FETCH_SANDBOX_ORIGINS",
          "SANDBOX_LEASE_SECONDS",
          "SANDBOX_VERIFY_SECONDS",
          "SANDBOX_BODY_SECONDS",
          "PORT",
          "REASONER",
          "MODEL_DIR",
          "MODEL_HUB_URL",
          "XDG_CACHE_HOME");

  private final Function<String, @Nullable String> source;
  private final Map<String, @Nullable String> accepted = new HashMap<>();
  private final Map<String, @Nullable String> rejected = new HashMap<>();
  private volatile Settings current;

  LiveSettings(Function<String, @Nullable String> source) {
    this.source = source;
    current =
        Settings.from(
            name -> {
              accepted.put(name, source.apply(name));
              return accepted.get(name);
            });
  }

  /** {@code X402_PRICE_USD} may also be given as the property {@code x402.price.usd}. */
  public static LiveSettings from(Config config) {
    return new LiveSettings(
        name ->
            config
                .getOptionalValue(name.toLowerCase(Locale.ROOT).replace('_', '.'), String.class)
                .or(() -> config.getOptionalValue(name, String.class))
                .orElse(null));
  }

  @Override
  public Settings get() {
    return current;
  }

  /**
   * Takes each change on its own, so that one bad value does not hold back the others. Not
   * thread-safe.
   */
  public void refresh() {
    for (String name : Set.copyOf(accepted.keySet())) {
      if (!READ_ONCE.contains(name)) {
        consider(name, source.apply(name));
      }
    }
  }

  private void consider(String name, @Nullable String value) {
    if (Objects.equals(value, accepted.get(name))) {
      rejected.remove(name);
      return;
    }
    try {
      current = Settings.from(asked -> asked.equals(name) ? value : accepted.get(asked));
      accepted.put(name, value);
      LOG.info("The setting " + name + " changed");
    } catch (InvalidSettingException e) {
      if (!rejected.containsKey(name) || !Objects.equals(rejected.get(name), value)) {
        LOG.warning(e.getMessage() + " The last good value stays.");
      }
      rejected.put(name, value);
    }
  }
}
